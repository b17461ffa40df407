/* Sets this process up as some sort of application would, before it loads a driver. */
#pragma once

#include <stdbool.h>

enum habit {
    /* It leaves everything at its default. */
    HABIT_PLAIN,
    /* It has handlers, a signal stack, blocked signals, a timer, a locale and a rounding mode. */
    HABIT_CONFIGURED,
    /* Invalid operations, overflows and divisions by zero trap, as in Fortran and Pascal. */
    HABIT_TRAPPING,
    /* It ignores SIGCHLD, as daemons do, so that nobody can wait for a child. */
    HABIT_IGNORING_CHILDREN,
};

/* First takes the limits and cores of its process group's leader, since a driver in its parent may
 * have changed the ones that it inherited. */
void habit_adopt(enum habit habit);
/* Whether that is the handler of HABIT_CONFIGURED. */
bool habit_owns_handler(void (*handler)(int));
