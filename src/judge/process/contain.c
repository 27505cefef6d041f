#include "judge/process/contain.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

void contain_allow(struct buffer *rights, enum right right, const char *path)
{
    buffer_append_char(rights, (char)right);
    buffer_append(rights, path, strlen(path) + 1);
}

void contain_allow_some(struct buffer *rights, const char *folder, const char *const *patterns)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        const char *const *pattern = patterns;
        char path[PATH_MAX];
        while (*pattern && fnmatch(*pattern, entry->d_name, 0) != 0)
            pattern++;
        if (*pattern && snprintf(path, sizeof path, "%s/%s", folder, entry->d_name) < PATH_MAX)
            contain_allow(rights, RIGHT_READ, path);
    }
    closedir(entries);
}

void contain_allow_prefix(struct buffer *rights, const char *prefix)
{
    static const char *const parts[] = {"bin",  "lib", "lib64",       "libexec",    "include",
                                        "conf", "jre", "*-linux-gnu", "pyvenv.cfg", NULL};
    contain_allow_some(rights, prefix, parts);
}

/* Not all of /etc, /proc or /usr: they hold keys, others' command lines and, at times, homework. */
void contain_allow_system(struct buffer *rights)
{
    static const char *const settings[] = {"ld.so.cache", "ld.so.conf*", "local*",          "java*",
                                           "python*",     "pypy*",       "crypto-policies", NULL};
    static const char *const others[] = {"/usr/share",    "/nix/store",
                                         "/dev/zero",     "/dev/random",
                                         "/dev/urandom",  "/etc/ssl/openssl.cnf",
                                         "/proc/cpuinfo", "/sys/devices/system/cpu",
                                         "/proc/meminfo", "/proc/stat"};
    contain_allow_prefix(rights, "/");
    contain_allow_prefix(rights, "/usr");
    contain_allow_prefix(rights, "/usr/local");
    contain_allow_some(rights, "/etc", settings);
    contain_allow(rights, RIGHT_WRITE, "/dev/null");
    for (size_t i = 0; i < COUNT_OF(others); i++)
        contain_allow(rights, RIGHT_READ, others[i]);
}

bool contain_is_possible(void)
{
    static enum { UNKNOWN, POSSIBLE, IMPOSSIBLE } known;
    if (known != UNKNOWN)
        return known == POSSIBLE;
    int status = 0;
    const pid_t child = fork();
    if (child == 0)
        _exit(!contain_enter(&(struct buffer){0}, "", ""));
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    /* If the trial could not be made, runs are to fail rather than go uncontained. */
    known = WIFEXITED(status) && WEXITSTATUS(status) == 1 ? IMPOSSIBLE : POSSIBLE;
    return known == POSSIBLE;
}

#ifdef WITH_CONTAINMENT

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/fs.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>

/* From the kernel's landlock.h and its table of calls, which may be newer than the headers here. */
enum { CALL_PIDFD_SEND_SIGNAL = 424, CALL_IO_URING_SETUP };
enum { CALL_CLONE3 = 435, CALL_CLOSE_RANGE, CALL_OPENAT2, CALL_FIRST_UNKNOWN = 452 };
enum { CALL_CREATE_RULESET = 444, CALL_ADD_RULE, CALL_RESTRICT_SELF, CALL_MEMFD_SECRET };
enum { ASK_VERSION = 1, RULE_BENEATH = 1, SCOPE_SIGNAL = 2, CLOSE_ON_EXEC = 4 };
enum { VERSION_WITH_MOVE = 2, VERSION_WITH_TRUNCATE = 3, VERSION_WITH_SCOPES = 6 };
enum {
    MAY_EXECUTE = 1 << 0,
    MAY_WRITE = 1 << 1,
    MAY_READ = 1 << 2,
    MAY_LIST = 1 << 3,
    MAY_REMOVE = 3 << 4,
    MAY_CREATE = 3 << 7, /* folders and plain files: no links, pipes, sockets or devices */
    MAY_MOVE = 1 << 13,
    MAY_TRUNCATE = 1 << 14,
};

struct ruleset {
    int descriptor;
    uint64_t known; /* the rights that this kernel can withhold */
};

/* A path that does not exist needs no rule. Returns its descriptor, or -1. */
static int add_rule(const struct ruleset *ruleset, enum right right, const char *path)
{
    struct __attribute__((packed)) {
        uint64_t allowed;
        int32_t descriptor;
    } rule = {MAY_EXECUTE | MAY_READ | MAY_LIST, open(path, O_PATH)};
    struct stat status;
    if (rule.descriptor < 0 || fstat(rule.descriptor, &status) != 0)
        return -1;
    if (right == RIGHT_WRITE)
        rule.allowed |= MAY_WRITE | MAY_TRUNCATE | MAY_REMOVE | MAY_CREATE | MAY_MOVE;
    if (!S_ISDIR(status.st_mode))
        rule.allowed &= MAY_EXECUTE | MAY_READ | MAY_WRITE | MAY_TRUNCATE;
    rule.allowed &= ruleset->known;
    syscall(CALL_ADD_RULE, ruleset->descriptor, RULE_BENEATH, &rule, 0);
    return rule.descriptor;
}

static bool limit_files(long version, const struct buffer *rights, const char *readable,
                        const char *writable)
{
    const uint64_t known = (MAY_MOVE - 1U) | (version >= VERSION_WITH_MOVE ? MAY_MOVE : 0U) |
                           (version >= VERSION_WITH_TRUNCATE ? MAY_TRUNCATE : 0U);
    const uint64_t handled[] = {known, 0, version >= VERSION_WITH_SCOPES ? SCOPE_SIGNAL : 0};
    const struct ruleset ruleset = {(int)syscall(CALL_CREATE_RULESET, handled, sizeof handled, 0),
                                    known};
    for (size_t at = 0; at < rights->length; at += strlen(rights->bytes + at) + 1)
        close(add_rule(&ruleset, (enum right)rights->bytes[at], rights->bytes + at + 1));
    close(add_rule(&ruleset, RIGHT_READ, readable));
    close(add_rule(&ruleset, RIGHT_WRITE, writable));
    /* This one stays open: /proc makes a folder anew, without its rule, once nobody holds it. */
    add_rule(&ruleset, RIGHT_READ, "/proc/self");
    return syscall(CALL_RESTRICT_SELF, ruleset.descriptor, 0) == 0;
}

/* A system call that fails with `code`: always, or by the low half of an argument. */
struct refusal {
    uint32_t call;
    uint32_t code;
    enum { ALWAYS, IF_EQUAL, UNLESS_EQUAL } when;
    uint32_t argument, mask, value;
};

#define NEVER(name)                                                                                \
    {                                                                                              \
        SYS_##name, .code = EPERM                                                                  \
    }
#define NOT_WITH(name, argument, value)                                                            \
    {                                                                                              \
        SYS_##name, EPERM, IF_EQUAL, argument, UINT32_MAX, value                                   \
    }
#define ONLY_WITH(name, argument, value)                                                           \
    {                                                                                              \
        SYS_##name, EPERM, UNLESS_EQUAL, argument, UINT32_MAX, value                               \
    }

/* clang-format off */
static const struct refusal refusals[] = {
    /* Sockets. A connected pair is only a pipe, but datagrams can be sent anywhere. */
    NEVER(socket), {SYS_socketpair, EPERM, IF_EQUAL, 1, 2, 2}, {CALL_IO_URING_SETUP, .code = EPERM},

    /* What Landlock does not see of a file. fallocate is not held to the limit on size. */
    NEVER(fchmod), NEVER(fchmodat), NEVER(fchown), NEVER(fchownat), NEVER(utimensat),
    NEVER(setxattr), NEVER(lsetxattr), NEVER(fsetxattr),
    NEVER(removexattr), NEVER(lremovexattr), NEVER(fremovexattr),
    NOT_WITH(ioctl, 1, FS_IOC_SETFLAGS), NOT_WITH(ioctl, 1, FS_IOC_FSSETXATTR),
    NEVER(truncate), {SYS_openat, EPERM, IF_EQUAL, 2, O_TRUNC | O_ACCMODE, O_TRUNC},
    {SYS_fallocate, .code = EOPNOTSUPP},
#ifdef __x86_64__
    NEVER(chmod), NEVER(chown), NEVER(lchown), NEVER(utime), NEVER(utimes), NEVER(futimesat),
    {SYS_open, EPERM, IF_EQUAL, 1, O_TRUNC | O_ACCMODE, O_TRUNC},
#endif

    /* Ways to leave the process group that is ended after a run, or the meter's sight. */
    NEVER(setsid), NEVER(setpgid), NEVER(unshare), NOT_WITH(prctl, 0, PR_SET_CHILD_SUBREAPER),
    {SYS_clone, EPERM, UNLESS_EQUAL, 0, CLONE_PARENT | CLONE_NEWUSER, 0},

    /* Other processes' limits and priorities. */
    ONLY_WITH(prlimit64, 0, 0), ONLY_WITH(sched_setaffinity, 0, 0), NEVER(setpriority),
    NEVER(sched_setscheduler), NEVER(sched_setattr), NEVER(ioprio_set),

    /* What outlives a process, is shared with others, or is memory that no meter sees. */
    NEVER(shmget), NEVER(shmat), NEVER(shmctl), NEVER(msgget), NEVER(msgsnd), NEVER(msgrcv),
    NEVER(msgctl), NEVER(semget), NEVER(semop), NEVER(semtimedop), NEVER(semctl), NEVER(mq_open),
    NEVER(mq_unlink), NEVER(add_key), NEVER(request_key), NEVER(keyctl), NEVER(memfd_create),

    /* A filter cannot read their arguments. libc then takes the older call. */
    {CALL_CLONE3, .code = ENOSYS}, {CALL_OPENAT2, .code = ENOSYS},
    {CALL_MEMFD_SECRET, .code = ENOSYS},
};
/* clang-format on */

enum { LONGEST_REFUSAL = 6, MOST_SIGNAL_REFUSALS = 16 };

struct filter {
    struct sock_filter steps[(COUNT_OF(refusals) + MOST_SIGNAL_REFUSALS) * LONGEST_REFUSAL];
    uint16_t count;
};

static void add_step(struct filter *filter, uint16_t code, size_t operand, uint8_t skip_if_true,
                     uint8_t skip_if_false)
{
    filter->steps[filter->count++] =
        (struct sock_filter){code, skip_if_true, skip_if_false, (uint32_t)operand};
}

enum { LOAD = BPF_LD | BPF_W | BPF_ABS, EQUALS = BPF_JMP | BPF_JEQ };

/* Starts and ends with the call's number loaded. */
static void add_refusal(struct filter *filter, const struct refusal *refusal)
{
    const size_t argument =
        offsetof(struct seccomp_data, args) + refusal->argument * sizeof(uint64_t);
    const bool if_equal = refusal->when == IF_EQUAL;
    add_step(filter, EQUALS, refusal->call, 0, refusal->when == ALWAYS ? 1 : LONGEST_REFUSAL - 1);
    if (refusal->when != ALWAYS) {
        add_step(filter, LOAD, argument, 0, 0);
        add_step(filter, BPF_ALU | BPF_AND, refusal->mask, 0, 0);
        add_step(filter, EQUALS, refusal->value, !if_equal, if_equal);
    }
    add_step(filter, BPF_RET, SECCOMP_RET_ERRNO | refusal->code, 0, 0);
    if (refusal->when != ALWAYS)
        add_step(filter, LOAD, offsetof(struct seccomp_data, nr), 0, 0);
}

/* An older Landlock cannot tell the program's processes from others. The program may then signal
 * only its own first process. */
static void refuse_signals(struct filter *filter)
{
    const uint32_t self = (uint32_t)getpid();
    const struct refusal signals[] = {
        ONLY_WITH(kill, 0, self),      ONLY_WITH(tgkill, 0, self),
        ONLY_WITH(tkill, 0, self),     NEVER(rt_sigqueueinfo),
        NEVER(rt_tgsigqueueinfo),      {CALL_PIDFD_SEND_SIGNAL, .code = EPERM},
        NOT_WITH(fcntl, 1, F_SETOWN),  NOT_WITH(fcntl, 1, F_SETOWN_EX),
        NOT_WITH(ioctl, 1, SIOCSPGRP), NOT_WITH(ioctl, 1, FIOSETOWN)};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        add_refusal(filter, &signals[i]);
}

/* A call of another architecture, or one that is newer than the list above, fails with ENOSYS. */
static bool limit_calls(long version)
{
#ifdef __x86_64__
    const uint32_t architecture = AUDIT_ARCH_X86_64;
#else
    const uint32_t architecture = AUDIT_ARCH_AARCH64;
#endif
    struct filter filter = {.count = 0};
    add_step(&filter, LOAD, offsetof(struct seccomp_data, arch), 0, 0);
    add_step(&filter, EQUALS, architecture, 0, 2);
    add_step(&filter, LOAD, offsetof(struct seccomp_data, nr), 0, 0);
    add_step(&filter, BPF_JMP | BPF_JGE, CALL_FIRST_UNKNOWN, 0, 1);
    add_step(&filter, BPF_RET, SECCOMP_RET_ERRNO | ENOSYS, 0, 0);
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        add_refusal(&filter, &refusals[i]);
    if (version < VERSION_WITH_SCOPES)
        refuse_signals(&filter);
    add_step(&filter, BPF_RET, SECCOMP_RET_ALLOW, 0, 0);
    const struct sock_fprog program = {filter.count, filter.steps};
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                   &program) == 0;
}

/* Capabilities are dropped, since root could otherwise raise its limits. The program becomes a
 * subreaper: its orphans then stay its children, where the meter finds them. */
bool contain_enter(const struct buffer *rights, const char *readable, const char *writable)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    const struct __user_cap_data_struct no_capabilities[2] = {{0}};
    const long version = syscall(CALL_CREATE_RULESET, NULL, 0, ASK_VERSION);
    return version > 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0) == 0 &&
           syscall(CALL_CLOSE_RANGE, STDERR_FILENO + 1, UINT_MAX, CLOSE_ON_EXEC) == 0 &&
           limit_files(version, rights, readable, writable) &&
           syscall(SYS_capset, &header, no_capabilities) == 0 && limit_calls(version);
}

const char *contain_obstacle(void)
{
    return "containment takes Linux 5.13 or later, with Landlock switched on";
}

#else

bool contain_enter(const struct buffer *rights, const char *readable, const char *writable)
{
    (void)rights;
    (void)readable;
    (void)writable;
    errno = ENOSYS;
    return false;
}

const char *contain_obstacle(void)
{
    return "this prefixwalk was built without containment, which takes Linux's own headers on "
           "x86-64 or aarch64";
}

#endif
