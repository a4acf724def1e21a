/* A bot's options and levels. */
#include "bot/bot.h"

#include "base/random.h"
#include "model/context.h"

enum { LEVEL, NODES, MILLISECONDS, MEMORY, TABLE, BOT_OPTIONS };

/* A search of one ply never looks at the table, and clearing a large one costs many such searches.
 * So level 1 gets a small one, for analysis. */
enum { DEFAULT_MEBIBYTES = 16, SMALL_TABLE_BYTES = 1 << 16 };

static const struct mbl_option bot_options[BOT_OPTIONS] = {
    [LEVEL] = {"level", MBL_WORDS("3", "1", "2", "4", "5"), 0, 0},
    [NODES] = {"nodes", MBL_WORDS("auto"), 1, MBL_HUGE_NUMBER - 1},
    [MILLISECONDS] = {"milliseconds", MBL_WORDS("off"), 1, MBL_HUGE_NUMBER - 1},
    [MEMORY] = {"memory", MBL_WORDS("auto"), 1, 1024},
    [TABLE] = {"table", MBL_WORDS("fresh", "keep"), 0, 0},
};

/* In the order of the option's words: 3, 1, 2, 4, 5. */
static const struct mbl_level levels[] = {
    {.depth = 3, .nodes = 20000, .noise = 4, .evaluation = MBL_CASUAL},
    {.depth = 1, .nodes = 2000, .noise = 200, .evaluation = MBL_CASUAL, .is_reckless = true},
    {.depth = 2, .nodes = 10000, .noise = 30, .evaluation = MBL_CASUAL},
    {.depth = 5, .nodes = 60000, .noise = 2, .evaluation = MBL_TUNED},
    {.depth = MBL_MAX_DEPTH, .nodes = 1600000, .noise = 2, .evaluation = MBL_LEARNED},
};

marbles_status marbles_bot_new(const char *options, uint64_t seed, marbles_bot **bot,
                               marbles_error *error) {
  return marbles_bot_new_in(NULL, options, seed, bot, error);
}

marbles_status marbles_bot_new_in(marbles_context *context, const char *options, uint64_t seed,
                                  marbles_bot **bot, marbles_error *error) {
  if (!bot) return mbl_fail_null(error, "bot");
  *bot = NULL;
  int values[BOT_OPTIONS] = {0};
  marbles_status status =
      mbl_parse_options(options, "a bot", bot_options, BOT_OPTIONS, values, error);
  if (status) return status;
  struct mbl_allocator allocator = mbl_context_allocator(context);
  marbles_bot *made = mbl_allocate_aligned(allocator, sizeof *made);
  if (!made) return mbl_fail_memory(error);
  struct mbl_table *table = &made->search.table;
  size_t mebibytes = (size_t)(values[MEMORY] ? values[MEMORY] : DEFAULT_MEBIBYTES);
  bool is_small = levels[values[LEVEL]].depth == 1 && !values[MEMORY];
  table->capacity = (is_small ? SMALL_TABLE_BYTES : mebibytes << 20) / sizeof *table->entries;
  table->entries = mbl_allocate_aligned(allocator, table->capacity * sizeof *table->entries);
  if (!table->entries) {
    marbles_bot_free(made);
    return mbl_fail_memory(error);
  }
  table->is_kept = values[TABLE] != 0;
  atomic_init(&made->search.cancelled, false);
  made->level = levels[values[LEVEL]];
  made->milliseconds = values[MILLISECONDS];
  marbles_bot_reseed(made, seed);
  made->nodes = (uint32_t)values[NODES];
  *bot = made;
  return mbl_succeed(error);
}

void marbles_bot_free(marbles_bot *bot) {
  if (bot) mbl_free_aligned(bot->search.table.entries);
  mbl_free_aligned(bot);
}

uint64_t marbles_bot_reseed(marbles_bot *bot, uint64_t seed) {
  if (!bot) return 0;
  uint64_t before = bot->seed;
  bot->seed = seed;
  bot->mixed_seed = mix_bits(seed);
  return before;
}

void marbles_bot_cancel(marbles_bot *bot, bool cancelled) {
  if (bot) atomic_store_explicit(&bot->search.cancelled, cancelled, memory_order_relaxed);
}

void marbles_bot_set_stop_function(marbles_bot *bot, marbles_stop_function should_stop,
                                   void *user) {
  if (!bot) return;
  bot->search.should_stop = should_stop;
  bot->search.stop_user = user;
  bot->search.next_question = INT64_MIN;
}
