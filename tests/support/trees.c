#include "support/trees.h"

#include "reference/reference.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct children {
  size_t count;
  marbles_node *node; /* to be freed */
};

static struct children children_of(const marbles_game *game, marbles_node node) {
  size_t count = marbles_node_children(game, node, NULL, 0);
  struct children children = {count, calloc(count + 1, sizeof(marbles_node))};
  if (!children.node) abort();
  marbles_node_children(game, node, children.node, count);
  return children;
}

static marbles_node_info info_of(const marbles_game *game, marbles_node node) {
  marbles_node_info info;
  if (marbles_node_describe(game, node, &info) != MARBLES_OK) abort();
  return info;
}

static bool same_notes(const marbles_game *a, marbles_node x, const marbles_game *b,
                       marbles_node y) {
  for (int32_t place = MARBLES_COMMENT_AFTER; place <= MARBLES_COMMENT_BEFORE; place++) {
    const char *first = marbles_node_comment(a, x, place),
               *second = marbles_node_comment(b, y, place);
    if (first && second ? strcmp(first, second) != 0 : first != second) return false;
  }
  static char first[2048], second[2048];
  marbles_node_marks(a, x, first, sizeof first);
  marbles_node_marks(b, y, second, sizeof second);
  return strcmp(first, second) == 0 && marbles_node_clock(a, x) == marbles_node_clock(b, y) &&
         marbles_node_hops(a, x, NULL, 0) == marbles_node_hops(b, y, NULL, 0);
}

/* It recurses only into variations, since a line may be very long. */
static bool same_lines(const marbles_game *a, marbles_node x, const marbles_game *b,
                       marbles_node y) {
  bool is_same = true;
  while (is_same && x) {
    struct children of_x = children_of(a, x), of_y = children_of(b, y);
    is_same = of_x.count == of_y.count && info_of(a, x).move == info_of(b, y).move &&
              same_notes(a, x, b, y);
    for (size_t i = 1; is_same && i < of_x.count; i++)
      is_same = same_lines(a, of_x.node[i], b, of_y.node[i]);
    x = of_x.node[0];
    y = of_y.node[0];
    free(of_x.node);
    free(of_y.node);
  }
  return is_same;
}

bool same_trees(const marbles_game *a, const marbles_game *b) {
  return same_lines(a, marbles_game_node(a, 0), b, marbles_game_node(b, 0));
}

static marbles_status repeat_event(marbles_game *plain, marbles_event event) {
  return event.player == MARBLES_NONE ? marbles_game_agree_draw(plain)
                                      : marbles_game_resign(plain, event.player);
}

/* Gives `plain` the events of a ply that `game` has had, and it has not. */
static bool repeat_events(const marbles_game *game, marbles_game *plain, size_t ply) {
  marbles_event events[REF_MAX_COLOURS];
  size_t count = marbles_game_events(game, events, REF_MAX_COLOURS);
  bool is_sound = true;
  for (size_t i = marbles_game_events(plain, NULL, 0); i < count && events[i].ply <= ply; i++)
    is_sound &= events[i].ply == ply && !repeat_event(plain, events[i]);
  return is_sound;
}

/* Takes `plain` back to where a move is played. Each first move has its own events before it. */
static bool goes_back_for(marbles_game *game, marbles_node child, marbles_game *plain) {
  size_t ply = info_of(game, child).ply - 1;
  if (ply) return !marbles_game_seek(plain, ply);
  while (marbles_game_undo(plain) == MARBLES_OK) continue;
  return !marbles_game_enter(game, child) && repeat_events(game, plain, 0);
}

/* `plain` has had the moves up to the node, and `game` is free to go there. */
static bool is_sound_from(marbles_game *game, marbles_node node, marbles_game *plain,
                          marbles_state *state) {
  marbles_node_info info = info_of(game, node);
  bool is_sound = !marbles_node_state(game, node, state) && !marbles_game_enter(game, node) &&
                  marbles_game_node(game, marbles_game_ply(game)) == node &&
                  repeat_events(game, plain, info.ply);
  is_sound &= info.ply == marbles_game_ply(plain) &&
              marbles_state_equal(state, marbles_game_state(plain)) &&
              marbles_state_equal(state, marbles_game_state(game)) &&
              marbles_game_is_over(game) == marbles_game_is_over(plain);

  struct children children = children_of(game, node);
  for (size_t i = 0; is_sound && i < children.count; i++) {
    marbles_node_info child = info_of(game, children.node[i]);
    is_sound = (info.ply ? child.parent == node && child.depth == info.depth + (i > 0)
                         : !info_of(game, child.parent).ply && child.depth >= (i > 0)) &&
               goes_back_for(game, children.node[i], plain) &&
               !marbles_node_state(game, child.parent, state) &&
               marbles_state_equal(state, marbles_game_state(plain)) &&
               child.player == marbles_state_turn(state) && !marbles_game_play(plain, child.move) &&
               is_sound_from(game, children.node[i], plain, state);
  }
  free(children.node);
  return is_sound;
}

bool is_sound_tree(const marbles_game *game) {
  marbles_game *walker = NULL, *plain = NULL;
  marbles_state *state = NULL;
  if (marbles_game_clone(game, &walker)) abort();
  while (marbles_game_undo(walker) == MARBLES_OK) continue;
  if (marbles_game_from_state(marbles_game_state(walker), &plain) ||
      marbles_state_clone(marbles_game_state(walker), &state))
    abort();
  bool is_sound = is_sound_from(walker, marbles_game_node(game, 0), plain, state);
  size_t length = marbles_game_length(game);
  for (size_t ply = 0; ply < length; ply++) {
    marbles_node_info next = info_of(game, marbles_game_node(game, ply + 1));
    is_sound &= (!ply || next.parent == marbles_game_node(game, ply)) &&
                next.move == marbles_game_move(game, ply);
  }
  is_sound &= !length || !marbles_node_children(game, marbles_game_node(game, length), NULL, 0);
  marbles_state_free(state);
  marbles_game_free(plain);
  marbles_game_free(walker);
  return is_sound;
}

marbles_node random_node(uint64_t *seed, const marbles_game *game) {
  int plies = (int)marbles_game_length(game) + 1;
  marbles_node node = marbles_game_node(game, (size_t)random_below(seed, plies));
  for (int steps = random_below(seed, 6); steps > 0; steps--) {
    struct children children = children_of(game, node);
    if (children.count) node = children.node[random_below(seed, (int)children.count)];
    free(children.node);
  }
  return node;
}

/* Going back and forth among the first few moves brings repetitions about. */
static marbles_move any_move(uint64_t *seed, const marbles_state *state) {
  marbles_move moves[REF_MAX_MOVES];
  size_t count = marbles_state_moves(state, moves, REF_MAX_MOVES);
  if (count > 3 && random_below(seed, 2)) count = 3;
  return count ? moves[random_below(seed, (int)count)] : 0;
}

static marbles_status add_line(uint64_t *seed, marbles_game *game, marbles_node node) {
  marbles_state *state = NULL;
  marbles_status status = marbles_state_clone(marbles_game_state(game), &state);
  if (!status) status = marbles_node_state(game, node, state);
  if (!status) status = marbles_node_add_variation(game, node, any_move(seed, state), &node);
  for (int more = random_below(seed, 5); !status && node && more > 0; more--) {
    marbles_node_state(game, node, state);
    marbles_node_add_variation(game, node, any_move(seed, state), &node);
  }
  marbles_state_free(state);
  return status;
}

static marbles_status set_some_marks(uint64_t *seed, marbles_game *game, marbles_node node) {
  char marks[32];
  int first = random_below(seed, 8), second = random_below(seed, 2 << random_below(seed, 8));
  (void)snprintf(marks, sizeof marks, "$%d $%d", first, second);
  return marbles_node_set_marks(game, node, marks, NULL);
}

/* A chain of hops may name its holes, and other cells are refused. */
static marbles_status set_some_hops(uint64_t *seed, marbles_game *game, marbles_node node) {
  marbles_state *before = NULL;
  marbles_status status = marbles_state_clone(marbles_game_state(game), &before);
  if (status) return status;
  int32_t cells[REF_MAX_CELLS] = {0};
  marbles_node_state(game, info_of(game, node).parent, before);
  size_t count = marbles_move_path(before, info_of(game, node).move, cells, REF_MAX_CELLS);
  marbles_state_free(before);
  if (!random_below(seed, 4)) cells[1] = random_below(seed, REF_MAX_CELLS + 2) - 1;
  return marbles_node_set_hops(game, node, cells, count);
}

static marbles_status move_at_random(uint64_t *seed, marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  int32_t player = random_below(seed, marbles_board_player_count(marbles_state_board(state)));
  switch (random_below(seed, 16)) {
    case 0: return marbles_game_resign(game, player);
    case 1: return marbles_game_adjudicate(game, (uint32_t)random_below(seed, 2) << player, NULL);
    case 2: return marbles_game_truncate(game);
    case 3: return marbles_game_redo(game);
    case 4:
    case 5: return marbles_game_leave_variation(game);
    case 6:
    case 7:
    case 8: return marbles_game_undo(game);
    default: return marbles_game_play(game, any_move(seed, state));
  }
}

marbles_status edit_at_random(uint64_t *seed, marbles_game *game, const char *comment) {
  marbles_node node = random_node(seed, game);
  switch (random_below(seed, 16)) {
    case 0:
    case 1:
    case 2: return marbles_node_set_comment(game, node, MARBLES_COMMENT_AFTER, comment, NULL);
    case 3: return marbles_node_set_comment(game, node, MARBLES_COMMENT_BEFORE, comment, NULL);
    case 4: return set_some_marks(seed, game, node);
    case 5: return marbles_node_set_clock(game, node, random_below(seed, 100000000) - 1);
    case 6: return marbles_node_reorder(game, node, (size_t)random_below(seed, 3));
    case 7:
      return random_below(seed, 2) ? marbles_node_delete(game, node)
                                   : marbles_node_reorder(game, node, 0);
    case 8: return marbles_game_enter(game, node);
    case 9:
    case 10:
    case 11: return move_at_random(seed, game);
    case 12: return set_some_hops(seed, game, node);
    default: return add_line(seed, game, node);
  }
}
