/* C can call back only through a pointer, which JavaScript cannot make for its own function. */
#include <marbles/bot.h>

int32_t host_progress(void *user, const marbles_line *lines, size_t count);
int32_t host_should_stop(void *user);

__attribute__((export_name("progress_pointer"))) marbles_progress_function progress_pointer(void);
__attribute__((export_name("stop_pointer"))) marbles_stop_function stop_pointer(void);

marbles_progress_function progress_pointer(void) {
  return host_progress;
}

marbles_stop_function stop_pointer(void) {
  return host_should_stop;
}
