// For LD_PRELOAD. Logs each file that a run of check.sh opens for writing, in the file that WRITES names.
// For the one whose number is FAILED_WRITE, the disk is full.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int open_file(int folder, const char *path, int flags, int mode) {
    return syscall(SYS_openat, folder, path, flags, mode);
}

// The log has one byte for each file.
static int is_chosen(void) {
    int log = open_file(AT_FDCWD, getenv("WRITES"), O_WRONLY | O_APPEND, 0);
    long number = write(log, ".", 1) == 1 ? lseek(log, 0, SEEK_CUR) : -1;
    close(log);
    return number == atol(getenv("FAILED_WRITE"));
}

static int open_or_fill(int folder, const char *path, int flags, va_list rest) {
    int file = open_file(folder, path, flags, va_arg(rest, int));
    int is_scratch = folder != AT_FDCWD || strstr(path, "its target/scratch.") != NULL;
    if (strstr(path, "/printed") != NULL) return file; // only the checker can see that its own write failed
    if (file < 0 || !is_scratch || (flags & O_ACCMODE) == O_RDONLY || !is_chosen()) return file;
    close(file);
    return open_file(AT_FDCWD, "/dev/full", O_WRONLY, 0);
}

int openat(int folder, const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int file = open_or_fill(folder, path, flags, rest);
    va_end(rest);
    return file;
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int file = open_or_fill(AT_FDCWD, path, flags, rest);
    va_end(rest);
    return file;
}
