/* Each command takes the arguments from its own name on, and returns the exit status. */
#pragma once

enum { EXIT_USAGE = 2 };

/* Leaves the command to snowpane-web. `argv` must come just after the program's name. */
int command_of_editor(int argc, char **argv);
int command_run(int argc, char **argv);
int command_render(int argc, char **argv);
int command_preview(int argc, char **argv);
int command_map(int argc, char **argv);
int command_check(int argc, char **argv);
int command_schedule(int argc, char **argv);
int command_schema(int argc, char **argv);
int command_outputs(int argc, char **argv);
int command_status(int argc, char **argv);
int command_screenshot(int argc, char **argv);
int command_clear(int argc, char **argv);
int command_reload(int argc, char **argv);
int command_read_settings(int argc, char **argv);
int command_watch_files(int argc, char **argv);
