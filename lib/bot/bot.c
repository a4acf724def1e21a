/* A bot's options. */
#include "bot/bot.h"

#include "base/foreign_bool.h"
#include "base/random.h"
#include "model/context.h"

enum { LEVEL, STRENGTH, NODES, MILLISECONDS, MEMORY, TABLE, BOT_OPTIONS };

/* A search of one ply never looks at the table, and clearing a large one costs many such searches.
 * So such a bot gets a small one, for analysis. */
enum { DEFAULT_MEBIBYTES = 16, SMALL_TABLE_BYTES = 1 << 16 };

enum { DEFAULT_LEVEL = 3 };

static const struct mbl_option bot_options[BOT_OPTIONS] = {
    [LEVEL] = {"level", (const char *const[]){NULL}, 1, MBL_LEVELS},
    [STRENGTH] = {"strength", (const char *const[]){NULL}, 1, MBL_STRENGTHS},
    [NODES] = {"nodes", MBL_WORDS("auto"), 1, MBL_HUGE_NUMBER - 1},
    [MILLISECONDS] = {"milliseconds", MBL_WORDS("off"), 1, MBL_HUGE_NUMBER - 1},
    [MEMORY] = {"memory", MBL_WORDS("auto"), 1, 1024},
    [TABLE] = {"table", MBL_WORDS("fresh", "keep"), 0, 0},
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
  if (values[LEVEL] && values[STRENGTH])
    return mbl_fail(error, MARBLES_INVALID_OPTIONS, 0, "a bot has a level or a strength, not both");
  struct mbl_level level = values[STRENGTH]
                               ? mbl_level_of_strength(values[STRENGTH])
                               : mbl_level_of_number(values[LEVEL] ? values[LEVEL] : DEFAULT_LEVEL);
  struct mbl_allocator allocator = mbl_context_allocator(context);
  marbles_bot *made = mbl_allocate_aligned(allocator, sizeof *made);
  if (!made) return mbl_fail_memory(error);
  struct mbl_table *table = &made->search.table;
  size_t mebibytes = (size_t)(values[MEMORY] ? values[MEMORY] : DEFAULT_MEBIBYTES);
  bool is_small = level.depth == 1 && !values[MEMORY];
  table->capacity = (is_small ? SMALL_TABLE_BYTES : mebibytes << 20) / sizeof *table->entries;
  table->entries = mbl_allocate_aligned(allocator, table->capacity * sizeof *table->entries);
  if (!table->entries) {
    marbles_bot_free(made);
    return mbl_fail_memory(error);
  }
  table->is_kept = values[TABLE] != 0;
  atomic_init(&made->search.cancelled, false);
  made->level = level;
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
  cancelled = mbl_wide_argument(&cancelled);
  if (bot) atomic_store_explicit(&bot->search.cancelled, cancelled, memory_order_relaxed);
}

void marbles_bot_set_stop_function(marbles_bot *bot, marbles_stop_function should_stop,
                                   void *user) {
  if (!bot) return;
  bot->search.should_stop = should_stop;
  bot->search.stop_user = user;
  bot->search.next_question = INT64_MIN;
}
