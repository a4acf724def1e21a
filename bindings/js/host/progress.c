/* C can call back only through a pointer, which JavaScript cannot make for its own function. */
#include <marbles/bot.h>

int32_t host_progress(void *user, const marbles_line *lines, size_t count);

__attribute__((export_name("progress_pointer"))) marbles_progress_function progress_pointer(void);

marbles_progress_function progress_pointer(void) {
  return host_progress;
}
