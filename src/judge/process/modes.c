#include "judge/process/modes.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static int open_terminal(void)
{
    return open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

void modes_save(struct modes *modes)
{
    struct stat output;
    const bool is_piped = fstat(STDOUT_FILENO, &output) == 0 && S_ISFIFO(output.st_mode);
    const int terminal = is_piped ? -1 : open_terminal();
    modes->are_saved = terminal >= 0 && tcgetpgrp(terminal) == getpgrp() &&
                       tcgetattr(terminal, &modes->saved) == 0;
    if (terminal >= 0)
        close(terminal);
}

void modes_restore(const struct modes *modes)
{
    const int terminal = modes->are_saved ? open_terminal() : -1;
    if (terminal < 0)
        return;
    /* A program may have taken the foreground, and has ended since. A shell's group lives on. */
    const pid_t foreground = tcgetpgrp(terminal);
    if (foreground > 0 && kill(-foreground, 0) != 0) {
        void (*const before)(int) = signal(SIGTTOU, SIG_IGN);
        tcsetpgrp(terminal, getpgrp());
        signal(SIGTTOU, before);
    }
    if (tcgetpgrp(terminal) == getpgrp())
        tcsetattr(terminal, TCSANOW, &modes->saved);
    close(terminal);
}
