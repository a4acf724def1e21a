/* A context finds its boards in a hash table that takes no lock, and that keeps none of them alive.
 *
 *     bucket -> entry          -> entry          -> NULL
 *               references: 3     references: 0
 *               board             (vacant)
 *
 * The entry, and not the board, holds the count of references. So a thread can safely try to take
 * one while another drops the last and frees the board. An entry lasts as long as the context, and
 * a later board reuses it, so the table grows only with the boards that are alive at once. */
#include "model/context.h"

#include "base/random.h"

enum { BUCKETS = 128 };

/* In place of a count, while a thread puts a board in the entry. */
#define BEING_FILLED SIZE_MAX

struct board_entry {
  alignas(MBL_CACHE_LINE) atomic_size_t references;
  marbles_board *board; /* read it only while holding a reference */
  struct board_entry *next;
};

typedef _Atomic(struct board_entry *) board_bucket;

struct marbles_context {
  atomic_size_t references; /* the caller's, and one for each board and reader */
  struct mbl_allocator allocator;
  enum mbl_cpu_path cpu_path; /* asking the CPU is slow in a virtual machine */
  board_bucket bucket[BUCKETS];
};

marbles_status marbles_context_new(marbles_allocate_function allocate,
                                   marbles_deallocate_function deallocate, void *user,
                                   marbles_context **context) {
  if (context) *context = NULL;
  if (!context || !allocate != !deallocate) return MARBLES_INVALID_ARGUMENT;
  struct mbl_allocator allocator = {allocate, deallocate, user};
  marbles_context *made = mbl_allocate_zeroed(allocator, sizeof *made);
  if (!made) return MARBLES_OUT_OF_MEMORY;
  atomic_init(&made->references, 1);
  made->allocator = allocator;
  made->cpu_path = mbl_fastest_cpu_path();
  *context = made;
  return MARBLES_OK;
}

static bool drops_last_reference(atomic_size_t *references) {
  return atomic_fetch_sub_explicit(references, 1, memory_order_acq_rel) == 1;
}

void marbles_context_free(marbles_context *context) {
  if (!context || !drops_last_reference(&context->references)) return;
  for (size_t i = 0; i < BUCKETS; i++) {
    for (struct board_entry *entry = atomic_load(&context->bucket[i]), *next; entry; entry = next) {
      next = entry->next;
      mbl_free_aligned(entry);
    }
  }
  mbl_free(context);
}

marbles_context *mbl_context_retain(marbles_context *context) {
  if (context) atomic_fetch_add_explicit(&context->references, 1, memory_order_relaxed);
  return context;
}

struct mbl_allocator mbl_context_allocator(const marbles_context *context) {
  return context ? context->allocator : (struct mbl_allocator){0};
}

/* Nothing in a board can be changed through the result, so it is safe to cast away const. */
marbles_board *marbles_board_retain(const marbles_board *board) {
  if (board) atomic_fetch_add_explicit(board->references, 1, memory_order_relaxed);
  return (marbles_board *)board;
}

void marbles_board_free(marbles_board *board) {
  if (!board || !drops_last_reference(board->references)) return;
  marbles_context *context = board->context;
  mbl_free_aligned(board);
  marbles_context_free(context);
}

static board_bucket *bucket_for(marbles_context *context, const struct mbl_settings *settings) {
  uint64_t hash = 0;
  for (size_t i = 0; i < MBL_MAX_OPTIONS; i++) hash = mix_bits(hash + (uint64_t)settings->value[i]);
  return &context->bucket[hash % BUCKETS];
}

/* Returns a new reference to an entry's board, or NULL if it has none. */
static marbles_board *board_in_entry(struct board_entry *entry) {
  size_t count = atomic_load(&entry->references);
  while (count != 0 && count != BEING_FILLED)
    if (atomic_compare_exchange_weak(&entry->references, &count, count + 1)) return entry->board;
  return NULL;
}

static marbles_board *find_board(board_bucket *bucket, const struct mbl_settings *settings) {
  for (struct board_entry *entry = atomic_load(bucket); entry; entry = entry->next) {
    marbles_board *board = board_in_entry(entry);
    if (board && mbl_settings_equal(&board->settings, settings)) return board;
    marbles_board_free(board);
  }
  return NULL;
}

/* Returns a vacant or a new entry, marked as BEING_FILLED; or NULL if memory runs out. */
static struct board_entry *claim_entry(board_bucket *bucket, struct mbl_allocator allocator) {
  struct board_entry *first = atomic_load(bucket), *entry;
  for (entry = first; entry; entry = entry->next) {
    size_t vacant = 0;
    if (atomic_compare_exchange_strong(&entry->references, &vacant, BEING_FILLED)) return entry;
  }
  entry = mbl_allocate_aligned(allocator, sizeof *entry);
  if (!entry) return NULL;
  atomic_init(&entry->references, BEING_FILLED);
  entry->next = first;
  while (!atomic_compare_exchange_weak(bucket, &entry->next, entry)) {
  }
  return entry;
}

/* Takes a board that nothing else refers to yet. */
static bool share_board(marbles_context *context, board_bucket *bucket, marbles_board *board) {
  struct board_entry *entry = claim_entry(bucket, context->allocator);
  if (!entry) return false;
  board->context = mbl_context_retain(context);
  board->references = &entry->references;
  entry->board = board;
  atomic_store(&entry->references, 1);
  return true;
}

marbles_status mbl_context_board(marbles_context *context, const struct mbl_settings *settings,
                                 marbles_board **board, marbles_error *error) {
  board_bucket *bucket = context ? bucket_for(context, settings) : NULL;
  *board = bucket ? find_board(bucket, settings) : NULL;
  if (*board) return mbl_succeed(error);
  enum mbl_cpu_path path = context ? context->cpu_path : mbl_fastest_cpu_path();
  marbles_status status =
      mbl_board_from_settings(settings, path, mbl_context_allocator(context), board, error);
  if (status || !bucket || share_board(context, bucket, *board)) return status;
  mbl_free_aligned(*board);
  *board = NULL;
  return mbl_fail_memory(error);
}
