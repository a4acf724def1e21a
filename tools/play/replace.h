/* Writes a file whole or not at all. */
#ifndef PLAY_REPLACE_H
#define PLAY_REPLACE_H

/* Returns NULL, or why it failed, and then any old file is as it was. It keeps the old file's mode,
 * and follows symbolic links. */
const char *replace_file(const char *path, const char *text);

#endif
