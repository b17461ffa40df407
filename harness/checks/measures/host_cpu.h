/* The host's CPU time that a driver uses while there is nothing to compute there. */
#pragma once

/* Sleeps, and returns how many cores the process kept busy meanwhile. */
double host_cpu_while_asleep(double seconds);
