/* The CPU paths that kernels are compiled for, and the choice between them. */
#ifndef MBL_CPU_H
#define MBL_CPU_H

#include <marbles/status.h>

enum mbl_cpu_path { MBL_PORTABLE, MBL_X86_64_V3, MBL_CPU_PATHS };

/* The last path that this build has and this CPU runs. Every path before it runs too. */
enum mbl_cpu_path mbl_fastest_cpu_path(void);

/* marbles_board_new on a chosen path, so that tests can compare the paths in one process. */
marbles_status mbl_board_new_on_path(const char *text, enum mbl_cpu_path path,
                                     marbles_board **result, marbles_error *error);

#endif
