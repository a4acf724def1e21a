#include "model/setup.h"

#define REFUSE(error, ...) mbl_fail(error, MARBLES_IMPOSSIBLE_POSITION, 0, __VA_ARGS__)

static int sum_over(unsigned players, const int *values) {
  int sum = 0;
  for (; players; players &= players - 1) sum += values[lowest_bit_index(players)];
  return sum;
}

struct hint {
  char text[48];
};

static struct hint head_start_hint(const marbles_board *board) {
  const struct mbl_ruleset *ruleset = board->settings.ruleset;
  struct hint hint;
  struct mbl_writer writer = mbl_writer_on(hint.text, sizeof hint.text);
  if (!mbl_could_allow_head_start(&board->settings)) return hint;
  const struct mbl_option *option = &ruleset->options[ruleset->notation.head_start_option];
  mbl_write(&writer, "; a head start needs %s=%s", option->key, option->words[1]);
  return hint;
}

static marbles_status check_scores(const marbles_board *board, const struct mbl_setup *setup,
                                   const int *missing, marbles_error *error) {
  unsigned everyone = all_players(board), winners = 0;
  if (!setup->has_scores && sum_over(everyone, missing))
    return REFUSE(error, "marbles are missing, so the scores are needed");
  for (int player = 0; player < board->settings.players; player++)
    if (setup->score[player] < 0 || setup->score[player] > board->winning_score)
      return REFUSE(error, "%s's score is not between 0 and %d", colour_name(board, player),
                    board->winning_score);
  int scored = sum_over(everyone, setup->score);
  for (int player = 0; scored && player < board->settings.players; player++) {
    unsigned team = board->team[player];
    int score = sum_over(team, setup->score), lost = sum_over(everyone & ~team, missing);
    if (score > board->winning_score)
      return REFUSE(error, "%s's side has scored %d, but the game ends at %d",
                    colour_name(board, player), score, board->winning_score);
    if (score > lost && !board->allows_head_start)
      return REFUSE(error, "%s's side has scored %d, but its opponents lack only %d%s",
                    colour_name(board, player), score, lost, head_start_hint(board).text);
    if (!score || score < board->winning_score) continue;
    if (winners & ~team) return REFUSE(error, "two sides have scored %d", score);
    if (!(team & ~setup->leavers))
      return REFUSE(error, "%s's side has scored %d, so it cannot be out",
                    colour_name(board, player), score);
    winners = team;
  }
  int lost = sum_over(everyone, missing);
  if (scored > lost && !board->allows_head_start)
    return REFUSE(error, "the scores add up to %d, but only %d marbles are missing", scored, lost);
  return MARBLES_OK;
}

static marbles_status check_setup(const marbles_board *board, const struct mbl_setup *setup,
                                  const struct mbl_piece_lists *pieces, marbles_error *error) {
  int marbles[MBL_MAX_COLOURS], missing[MBL_MAX_PLAYERS] = {0}, total = 0;
  for (int colour = 0; colour < board->colours; colour++)
    total += marbles[colour] = (int)pieces->count[colour];
  if (!total) return REFUSE(error, "the board is empty");
  for (int colour = 0; colour < board->colours; colour++) {
    int lacking = board->marbles_per_colour - marbles[colour];
    if (marbles[colour] > board->most_marbles || (lacking > 0 && !board->winning_score))
      return REFUSE(error, "%s has %d marbles, but must have %s %d", colour_name(board, colour),
                    marbles[colour], board->winning_score ? "at most" : "exactly",
                    board->most_marbles);
    if (lacking > 0) missing[owner_of(board, colour)] += lacking;
  }
  if (!is_player(board, setup->turn))
    return REFUSE(error, "it cannot be the turn of player %d in a game of %d", setup->turn,
                  board->settings.players);
  if (setup->moves_made >= board->moves_per_turn) return REFUSE(error, "the turn has no move left");
  if (setup->leavers == all_players(board)) return REFUSE(error, "every player is out");
  return check_scores(board, setup, missing, error);
}

marbles_status mbl_setup_store(marbles_state *state, const struct mbl_setup *setup,
                               marbles_error *error) {
  struct mbl_piece_lists pieces;
  struct mbl_piece_counts counts = {0};
  for (int cell = 0; cell < state->board->geometry.cell_count; cell++)
    if (setup->colour[cell] != MARBLES_NONE)
      add_piece(&pieces, &counts, (uint8_t)setup->colour[cell], (unsigned)cell);
  end_piece_lists(&pieces, counts);
  return mbl_setup_store_pieces(state, setup, &pieces, error);
}

marbles_status mbl_setup_store_pieces(marbles_state *state, const struct mbl_setup *setup,
                                      const struct mbl_piece_lists *pieces, marbles_error *error) {
  const marbles_board *board = state->board;
  marbles_status status = check_setup(board, setup, pieces, error);
  if (status) return status;
  marbles_state made;
  clear_small(&made, sizeof made);
  made.board = board;
  made.moves_made = (uint8_t)setup->moves_made;
  struct mbl_standing *standing = &made.standing;
  standing->turn = (uint8_t)setup->turn;
  standing->skipped = (uint8_t)setup->leavers;
  for (int player = 0; player < board->settings.players; player++) {
    standing->score[player] = (uint8_t)setup->score[player];
    standing->place[player] = (uint8_t)setup->place[player];
    if (setup->place[player]) standing->skipped |= (uint8_t)(1 << player);
  }
  bool turn_is_skipped = has_bit(standing->skipped, standing->turn);
  for (int colour = 0; colour < board->colours; colour++)
    ruleset_of(state)->put_marbles(&made, colour, pieces->cell[colour], pieces->count[colour]);
  mbl_update_standing(&made);
  if (turn_is_skipped && !standing->over)
    return REFUSE(error, "it cannot be the turn of %s, who is no longer playing",
                  colour_name(board, setup->turn));
  *state = made;
  return mbl_succeed(error);
}

void mbl_setup_of(const marbles_state *state, struct mbl_setup *setup) {
  const struct mbl_standing *standing = &state->standing;
  *setup = (struct mbl_setup){.turn = standing->turn,
                              .moves_made = state->moves_made,
                              .has_scores = true,
                              .leavers = marbles_state_leavers(state)};
  for (unsigned player = 0; player < MBL_MAX_PLAYERS; player++) {
    setup->score[player] = standing->score[player];
    if (has_bit(standing->skipped, player)) setup->place[player] = standing->place[player];
  }
  mbl_read_cells(state, setup->colour);
}

marbles_status marbles_state_convert(marbles_state *to, const marbles_state *from,
                                     marbles_error *error) {
  if (!to) return mbl_fail_null(error, "to");
  if (!from) return mbl_fail_null(error, "from");
  if (!mbl_settings_play_alike(&to->board->settings, &from->board->settings))
    return mbl_fail(
        error, MARBLES_BOARD_MISMATCH, 0,
        "the rules differ in more than their layout, colours, first player and draw rules");
  struct mbl_setup setup;
  mbl_setup_of(from, &setup);
  return mbl_setup_store(to, &setup, error);
}
