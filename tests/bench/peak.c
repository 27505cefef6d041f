/* Runs a program and prints its peak memory in bytes on standard error. A process inherits the peak
 * of the one that starts it, so that one has to be this small, and not the benchmark's Python. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    struct rusage usage;
    int status;
    const pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        execv(argv[1], argv + 1);
        return 127;
    }
    if (child < 0 || wait4(child, &status, 0, &usage) < 0)
        return 1;
#ifndef __APPLE__ /* there it is in bytes already */
    usage.ru_maxrss *= 1024;
#endif
    fprintf(stderr, "%ld\n", usage.ru_maxrss);
    return status != 0;
}
