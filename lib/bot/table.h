/* The transposition table: what the search has found out about positions, by their hashes. */
#ifndef MBL_TABLE_H
#define MBL_TABLE_H

#include "base/compiler.h"

#include <marbles/types.h>

enum mbl_bound { MBL_NO_BOUND, MBL_LOWER_BOUND, MBL_UPPER_BOUND, MBL_EXACT };

struct mbl_table_entry {
  uint32_t check; /* the top of the position's key */
  marbles_move move;
  int32_t score;
  uint16_t generation; /* the number of the search that wrote it */
  uint8_t depth;
  uint8_t bound; /* MBL_NO_BOUND in an empty entry */
};

struct mbl_table {
  struct mbl_table_entry *entries;
  size_t capacity;
  size_t size;         /* the entries that this search uses */
  uint16_t generation; /* this search's number */
  bool is_kept;        /* or else the entries of earlier searches count as empty */
};

/* Gets ready for a search of about that many nodes at most. */
void mbl_table_start_search(struct mbl_table *table, uint64_t nodes);

MBL_INLINE struct mbl_table_entry *table_slot(const struct mbl_table *table, uint64_t key) {
  return &table->entries[(key & UINT32_MAX) * table->size >> 32];
}

/* A position's entry, or an empty one. */
MBL_INLINE struct mbl_table_entry table_probe(const struct mbl_table *table, uint64_t key) {
  const struct mbl_table_entry *slot = table_slot(table, key);
  bool is_hit =
      slot->check == key >> 32 && (slot->generation == table->generation || table->is_kept);
  return is_hit ? *slot : (struct mbl_table_entry){0};
}

/* The newer entry wins, unless the older cost far more in this same search. */
MBL_INLINE void table_store(const struct mbl_table *table, uint64_t key,
                            struct mbl_table_entry entry) {
  enum { DEPTH_WORTH_KEEPING = 4 };
  struct mbl_table_entry *slot = table_slot(table, key);
  if (slot->generation == table->generation && slot->depth >= entry.depth + DEPTH_WORTH_KEEPING)
    return;
  entry.check = (uint32_t)(key >> 32);
  entry.generation = table->generation;
  *slot = entry;
}

#endif
