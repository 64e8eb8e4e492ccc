/* What a process that decodes may take of the machine. */
#pragma once

/* Limits this process and its children, lowers their priority by `niceness`, and has it end with
 * its parent. */
void allowance_set(int niceness);
