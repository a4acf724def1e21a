/* Abalone's options, and what they mean on either board. */
#include "rules/abalone/grand.h"
#include "rules/catalogue.h"

enum { BLOCK, JOIN };
enum { STUCK_PASS, STUCK_LOSE };
enum { GRAND_EJECTIONS = 10 };

const struct mbl_option mbl_abalone_options[ABALONE_OPTIONS] = {
    [ABALONE_PLAYERS] = {"players", MBL_WORDS("2", "3", "4", "6"), 0, 0},
    [LAYOUT] = {"layout", mbl_abalone_layout_names, 0, 0},
    [PARTNERS] = {"partners", MBL_WORDS("block", "join"), 0, 0},
    [ABALONE_BOARD] = {"board", MBL_WORDS("61", "91"), 0, 0},
    [EJECTIONS] = {"ejections", (const char *const[]){NULL}, 1, GRAND_EJECTIONS},
    [STUCK] = {"stuck", MBL_WORDS("pass", "lose"), 0, 0},
    [HANDICAP] = {"handicap", MBL_WORDS("off", "on"), 0, 0},
    [TIEBREAK] = {"tiebreak", MBL_WORDS("none", "score"), 0, 0},
    [TEAMS] = {"teams", MBL_WORDS("off", "on"), 0, 0},
};

static bool has_teams(const struct mbl_settings *settings) {
  return settings->value[TEAMS];
}

bool mbl_abalone_joins_partners(const struct mbl_settings *settings) {
  return settings->value[PARTNERS] == JOIN;
}

marbles_status mbl_abalone_complete_settings(struct mbl_settings *settings, marbles_error *error) {
  const int *value = settings->value;
  bool grand = mbl_setting_number(settings, ABALONE_BOARD) == GRAND_CELLS;
  settings->ruleset = grand ? &mbl_grand_abalone : &mbl_abalone;
  settings->players = settings->colours = mbl_setting_number(settings, ABALONE_PLAYERS);
  bool may_have_teams = settings->players >= 4;
  mbl_set_default(settings, TEAMS, may_have_teams);
  mbl_set_default(settings, PARTNERS, settings->players == 4 && has_teams(settings) ? JOIN : BLOCK);
  mbl_set_default(settings, EJECTIONS, grand ? GRAND_EJECTIONS : USUAL_EJECTIONS);
  mbl_set_default(settings, STUCK, grand ? STUCK_LOSE : STUCK_PASS);

  bool is_for_two = settings->players == 2;
  if (grand && (!is_for_two || value[LAYOUT]))
    return mbl_refuse_setting(settings, ABALONE_BOARD,
                              "players=2 and layout=standard; otherwise only 61 is allowed", error);
  if (value[LAYOUT] && !is_for_two)
    return mbl_refuse_setting(settings, LAYOUT, "players=2; with more, only standard is allowed",
                              error);
  if (has_teams(settings) && !may_have_teams)
    return mbl_refuse_setting(settings, TEAMS, "players=4 or players=6", error);
  if (value[PARTNERS] == JOIN && !has_teams(settings))
    return mbl_refuse_setting(settings, PARTNERS,
                              may_have_teams ? "teams=on; without, only block is allowed"
                                             : "players=4 or players=6",
                              error);
  if (value[STUCK] == STUCK_LOSE && !is_for_two)
    return mbl_refuse_setting(settings, STUCK, "players=2; with more, only pass is allowed", error);
  if (value[HANDICAP] && !is_for_two)
    return mbl_refuse_setting(settings, HANDICAP, "players=2; with more, only off is allowed",
                              error);
  return MARBLES_OK;
}

void mbl_abalone_apply_options(marbles_board *board) {
  const struct mbl_settings *settings = &board->settings;
  static const int alone[] = {ABALONE_BOARD, EJECTIONS, MARBLES_NONE},
                   in_teams[] = {ABALONE_BOARD, EJECTIONS, ABALONE_PLAYERS,
                                 TEAMS,         PARTNERS,  MARBLES_NONE};
  board->essential_options = has_teams(settings) ? in_teams : alone;
  board->winning_score = settings->value[EJECTIONS];
  board->loses_when_stuck = settings->value[STUCK] == STUCK_LOSE;
  board->allows_head_start = settings->value[HANDICAP] != 0;
  board->breaks_ties = settings->value[TIEBREAK] != 0;
  board->reads_playstrategy_fen = settings->players == 2 && mbl_has_usual_colours(settings);
  if (has_teams(settings)) mbl_form_teams(board);
  mbl_abalone_set_up(board, settings->value[LAYOUT]);
  board->most_marbles = board->allows_head_start && !is_grand(board) ? MOST_HANDICAP_MARBLES
                                                                     : board->marbles_per_colour;
}
