#include "replace.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The helpers return 0 or an errno. */

enum { PATH_SIZE = 4096, MAX_LINKS = 40 };

/* Changes `path` to what `name` means in the same folder. */
static int go_to(char path[PATH_SIZE], const char *name) {
  const char *slash = strrchr(path, '/');
  size_t kept = slash && *name != '/' ? (size_t)(slash + 1 - path) : 0;
  if (kept + strlen(name) >= PATH_SIZE) return ENAMETOOLONG;
  memcpy(path + kept, name, strlen(name) + 1);
  return 0;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static int follow_links(char path[PATH_SIZE]) {
  for (int links = 0; links < MAX_LINKS; links++) {
    char target[PATH_SIZE + 1] = "";
    if (readlink(path, target, PATH_SIZE) < 0) return 0;
    int failure = go_to(path, target);
    if (failure) return failure;
  }
  return ELOOP;
}

static mode_t mode_of_new_file(void) {
  mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

static int write_to_disk(int file, const char *text, mode_t mode) {
  for (size_t left = strlen(text); left > 0;) {
    ssize_t written = write(file, text, left);
    if (written < 0) return errno;
    text += written;
    left -= (size_t)written;
  }
  fchmod(file, mode); /* Some file systems have no modes, which should not cost the game. */
  return fsync(file) == 0 ? 0 : errno;
}

/* A rename is atomic within a folder, so the text is written beside the file that it replaces. */
static int write_and_rename(const char path[PATH_SIZE], const char *text, mode_t mode) {
  char temporary[PATH_SIZE];
  memcpy(temporary, path, PATH_SIZE);
  int failure = go_to(temporary, ".marbles-XXXXXX");
  if (failure) return failure;
  int file = mkstemp(temporary);
  if (file < 0) return errno;
  failure = write_to_disk(file, text, mode);
  if (close(file) != 0 && !failure) failure = errno;
  if (!failure && rename(temporary, path) != 0) failure = errno;
  if (failure) unlink(temporary);
  return failure;
}

const char *replace_file(const char *path, const char *text) {
  /* A rename would replace a device or a read-only file as readily as any other. */
  struct stat old;
  bool exists = stat(path, &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) return "it is not a regular file";
  if (exists && access(path, W_OK) != 0) return strerror(errno);

  signal(SIGXFSZ, SIG_IGN); /* A limit on file sizes then fails the write, and not the program. */
  char target[PATH_SIZE] = "";
  int failure = go_to(target, path);
  if (!failure) failure = follow_links(target);
  if (!failure)
    failure = write_and_rename(target, text, exists ? old.st_mode & 0777 : mode_of_new_file());
  return failure ? strerror(failure) : NULL;
}
