#include "bot/table.h"

#include <string.h>

enum { GENERATIONS = UINT16_MAX + 1 };

/* Generations' numbers come round again, and by then their entries must be gone. Clearing all at
 * once would outlast a time limit, so each search clears one slice. */
static void clear_next_slice(struct mbl_table *table) {
  uint64_t capacity = table->capacity;
  size_t first = (size_t)(capacity * table->generation / GENERATIONS),
         end = (size_t)(capacity * (table->generation + 1U) / GENERATIONS);
  memset(table->entries + first, 0, (end - first) * sizeof *table->entries);
}

void mbl_table_start_search(struct mbl_table *table, uint64_t nodes) {
  table->generation++;
  clear_next_slice(table);
  /* Few nodes are stored, so this is room enough, and a short search stays in the CPU's cache. */
  uint64_t needed = nodes / 2 + 1;
  table->size = table->is_kept || needed > table->capacity ? table->capacity : (size_t)needed;
}
