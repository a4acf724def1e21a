#include "engine.h"
#include "tsv.h"

#include <stdio.h>
#include <string.h>

enum { LARGEST_PERFT = 50000 };

static struct ref_position load(struct ref_rules *rules, struct setting setting) {
  ref_rules_parse(rules, setting.rules);
  struct ref_position position = rules->start;
  if (setting.position) ref_position_parse(rules, &position, setting.position);
  return position;
}

static bool play(const struct ref_rules *rules, struct ref_position *position, const char *wanted) {
  struct ref_move moves[REF_MAX_MOVES];
  int count = ref_moves(rules, position, moves);
  for (int i = 0; i < count; i++) {
    char text[REF_MOVE_TEXT_SIZE];
    ref_move_format(rules, &moves[i], text);
    if (strcmp(text, wanted) != 0) continue;
    ref_play(rules, position, &moves[i]);
    return true;
  }
  (void)fprintf(stderr, "the reference has no move \"%s\"\n", wanted);
  return false;
}

static bool view_after(const struct engine *engine, struct setting setting, char *moves,
                       struct view *view) {
  (void)engine;
  struct ref_rules rules;
  struct ref_position position = load(&rules, setting);
  for (const char *text = tsv_next_word(&moves); text; text = tsv_next_word(&moves))
    if (!play(&rules, &position, text)) return false;
  view_reference(view, &rules, &position);
  return true;
}

static uint64_t perft(const struct engine *engine, struct setting setting, int depth) {
  (void)engine;
  struct ref_rules rules;
  struct ref_position position = load(&rules, setting);
  return ref_perft(&rules, &position, depth);
}

struct engine reference_engine(void) {
  return (struct engine){.view_after = view_after, .perft = perft, .largest_perft = LARGEST_PERFT};
}
