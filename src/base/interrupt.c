#include "base/interrupt.h"

#include <signal.h>

static const int caught[] = {SIGINT, SIGHUP, SIGQUIT, SIGTERM};
static const int ignored[] = {SIGPIPE, SIGXFSZ};

static volatile sig_atomic_t pending;
static size_t countdown;

void interrupt_request(int signal_number)
{
    if (pending == 0 || pending == SIGINT)
        pending = signal_number;
}

void interrupt_install(void)
{
    /* No SA_RESTART: a blocked read or write has to return. */
    struct sigaction action = {.sa_handler = interrupt_request};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        struct sigaction before;
        sigaction(caught[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) /* as under nohup, or in a script's background job */
            sigaction(caught[i], &action, NULL);
    }
    for (size_t i = 0; i < COUNT_OF(ignored); i++)
        signal(ignored[i], SIG_IGN);
    /* Were this inherited as ignored, children's exit statuses would be thrown away. */
    signal(SIGCHLD, SIG_DFL);
}

void interrupt_uninstall(void)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        signal(caught[i], SIG_DFL);
    for (size_t i = 0; i < COUNT_OF(ignored); i++)
        signal(ignored[i], SIG_DFL);
}

bool interrupt_pending(void)
{
    if (countdown > 0 && --countdown == 0)
        interrupt_request(SIGINT);
    return pending != 0;
}

size_t interrupt_request_at(size_t nth)
{
    const size_t waiting = countdown;
    countdown = nth;
    return waiting;
}

bool interrupt_check(struct error *error)
{
    if (!interrupt_pending())
        return true;
    error_set(error, "interrupted");
    error->kind = ERROR_INTERRUPTED;
    return false;
}

bool interrupt_dismiss(void)
{
    if (pending == SIGINT)
        pending = 0;
    return pending == 0;
}

void interrupt_deliver(void)
{
    if (pending == 0)
        return;
    interrupt_uninstall();
    raise(pending);
}
