/* Each command takes the arguments from its own name on, and returns the exit status. */
#pragma once

enum { EXIT_USAGE = 2 };

int command_outputs(int argc, char **argv);
int command_render(int argc, char **argv);
