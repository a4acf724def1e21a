#include "samples.h"

static void list_moves(struct sample *sample) {
  sample->move_count = ref_moves(&sample->rules, &sample->position, sample->moves);
  for (int i = 0; i < sample->move_count; i++) {
    if (move_from_spelling(sample->state, &sample->moves[i].canonical, &sample->numbers[i]) ==
        MARBLES_OK)
      continue;
    char text[REF_MOVE_TEXT_SIZE];
    ref_move_format(&sample->rules, &sample->moves[i], text);
    show_state(sample->state);
    fail_msg("the library refuses the cells of %s", text);
  }
}

static int merit(const struct sample *sample, const struct ref_move *move) {
  if (move->kind == REF_PASS) return 0;
  const int *cells = move->canonical.cells;
  if (sample->rules.keeps_score) return (move->kind == REF_PUSH) + 2 * (move->kind == REF_EJECTION);
  const int *advance = sample->rules.advance[sample->position.colour_at[cells[0]]];
  return advance[cells[1]] - advance[cells[0]] + (move->kind == REF_SWAP ? 4 : 0);
}

/* The best of a few random moves, as aimless games seldom come to a fight or to an end. */
static int choose_move(uint64_t *seed, const struct sample *sample) {
  int best = random_below(seed, sample->move_count);
  for (int tries = random_below(seed, 24); tries > 0; tries--) {
    int other = random_below(seed, sample->move_count);
    if (merit(sample, &sample->moves[other]) > merit(sample, &sample->moves[best])) best = other;
  }
  return best;
}

static void begin_game(uint64_t *seed, struct sample *sample, bool at_start) {
  random_rules(seed, sample->rules_text);
  ref_rules_parse(&sample->rules, sample->rules_text);
  sample->position = at_start ? sample->rules.start : random_position(seed, &sample->rules);
  char text[REF_POSITION_TEXT_SIZE];
  ref_position_format(&sample->rules, &sample->position, text);
  sample->state = new_state(sample->rules_text, at_start ? NULL : text);
}

void for_each_sample(struct sampling sampling, sample_visitor *visit, void *context) {
  static struct sample sample; /* Too large for a small stack. */
  for (int game = 0; game < sampling.games; game++) {
    bool at_start = game % 8 == 0;
    int plies = at_start ? sampling.plies_from_start : sampling.plies_from_random;
    begin_game(&sampling.seed, &sample, at_start);
    for (sample.ply = 0;; sample.ply++) {
      list_moves(&sample);
      visit(&sample, context);
      if (sample.move_count == 0 || sample.ply == plies) break;
      int choice = choose_move(&sampling.seed, &sample);
      ref_play(&sample.rules, &sample.position, &sample.moves[choice]);
      assert_at(sample.state,
                marbles_state_play(sample.state, sample.numbers[choice]) == MARBLES_OK);
    }
    marbles_state_free(sample.state);
  }
}

int find_number(const struct sample *sample, marbles_move number) {
  for (int i = 0; i < sample->move_count; i++)
    if (sample->numbers[i] == number) return i;
  return -1;
}
