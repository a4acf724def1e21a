/* States. Include <marbles/marbles.hpp>. */
#ifndef MARBLES_CPP_STATE_HPP
#define MARBLES_CPP_STATE_HPP

#include <marbles/cpp/board.hpp>
#include <marbles/cpp/move.hpp>

#include <array>
#include <cstring>

namespace marbles {

/* A position without history, as a value. Copying one, and listing and playing its moves, allocate
 * nothing. */
class State {
public:
  explicit State(const Board &board) { start_on(board.get()); }
  State(const Board &board, const Text &position) : State(board) {
    detail::attempt(
        [&](auto error) { return marbles_state_parse(get(), position.c_str(), error); });
  }
  /* Makes a copy. */
  explicit State(const marbles_state *handle) {
    start_on(marbles_state_board(handle));
    marbles_state_copy(get(), handle);
  }
  State(const State &other) noexcept {
    std::memcpy(get(), other.get(), size);
    marbles_board_retain(board_handle());
  }
  State &operator=(const State &other) noexcept {
    if (this == &other) return *this;
    if (board_handle() != other.board_handle()) {
      release_board();
      marbles_board_retain(other.board_handle());
    }
    std::memcpy(get(), other.get(), size);
    return *this;
  }
  ~State() { release_board(); }

  /* For any call but marbles_state_free(). */
  marbles_state *get() noexcept { return reinterpret_cast<marbles_state *>(memory_ + padding()); }
  const marbles_state *get() const noexcept {
    return reinterpret_cast<const marbles_state *>(memory_ + padding());
  }

  Board board() const noexcept { return Board(board_handle()); }
  std::string position() const { return detail::text(marbles_state_format, get()); }
  std::string diagram() const { return detail::text(marbles_state_diagram, get()); }
  std::string svg(const Text &options = "") const {
    return detail::text_with_options(marbles_state_svg_with, get(), options.c_str(), nullptr);
  }

  /* Each cell's colour, or MARBLES_NONE. */
  std::vector<int32_t> cells() const { return detail::list<int32_t>(marbles_state_cells, get()); }
  /* A colour's marbles, without allocating: cell `c` is bit `c % 64` of word `c / 64`. */
  std::array<uint64_t, 2> colour_bits(int32_t colour) const {
    std::array<uint64_t, 2> words{};
    size_t count = marbles_state_colour_bits(get(), colour, words.data(), words.size());
    if (count == 0) detail::fail_index("colour", colour);
    if (count > words.size()) detail::fail(MARBLES_LIMIT_REACHED, "too many cells for two words");
    return words;
  }
  /* The marbles that a player has ejected. */
  int32_t score(int32_t player) const {
    int32_t scores[32]; /* no more players fit in a set of winners */
    size_t count = marbles_state_scores(get(), scores, std::size(scores));
    return scores[detail::index(player, static_cast<int32_t>(count), "player")];
  }
  int32_t turn() const noexcept { return marbles_state_turn(get()); }
  int32_t moves_left() const noexcept { return marbles_state_moves_left(get()); }
  bool is_over() const noexcept { return marbles_state_is_over(get()); }
  std::vector<int32_t> winners() const { return detail::players_in(marbles_state_winners(get())); }
  /* From 1, which is a winner's, or 0 for none. */
  int32_t place(int32_t player) const {
    return marbles_state_place(get(), detail::player_on(board_handle(), player));
  }
  uint64_t hash() const noexcept { return marbles_state_hash(get()); }

  MoveList legal_moves() const { return {marbles_state_moves, get()}; }
  /* `kinds` is a bitwise OR of MARBLES_KIND_ values. */
  MoveList legal_moves(int kinds) const {
    return {marbles_state_moves_of_kinds, get(), static_cast<uint32_t>(kinds)};
  }
  size_t count_moves() const noexcept { return marbles_state_count_moves(get()); }
  /* The moves of the marbles on exactly these cells. */
  MoveList selection_moves(const std::vector<int32_t> &cells) const {
    return {marbles_state_selection_moves, get(), cells.data(), cells.size()};
  }
  bool is_legal(Move move) const noexcept {
    return marbles_state_check(get(), move.number) == MARBLES_OK;
  }

  Move parse_move(const Text &text) const {
    Move move{};
    detail::attempt(
        [&](auto error) { return marbles_move_parse(get(), text.c_str(), &move.number, error); });
    return move;
  }
  Move move_from_cells(const std::vector<int32_t> &cells) const {
    Move move{};
    detail::require_ok(marbles_move_from_cells(get(), cells.data(), cells.size(), &move.number));
    return move;
  }
  std::string text(Move move) const {
    return detail::text(marbles_move_format, get(), legal(move));
  }
  marbles_kind kind(Move move) const {
    return static_cast<marbles_kind>(marbles_move_kind(get(), legal(move)));
  }
  std::vector<marbles_motion> motions(Move move) const {
    return detail::list<marbles_motion>(marbles_move_motions, get(), legal(move));
  }
  std::vector<int32_t> path(Move move) const {
    return detail::list<int32_t>(marbles_move_path, get(), legal(move));
  }

  /* These refuse a temporary, since game.state().play() would only change a copy. */
  void play(Move move) & { detail::require_ok(marbles_state_play(get(), move.number)); }
  void play(const Text &text) & { play(parse_move(text)); }
  /* Becomes `parent` after a move, for the inner loop of a search. The move must be legal there,
   * and this state must have begun as a copy of `parent`, or of another on its board. */
  void set_child_unchecked(const State &parent, Move move) &noexcept {
    marbles_state_child_unchecked(get(), parent.get(), move.number);
  }
  /* Plays random moves, advances the seed, and returns how many it played. */
  uint32_t playout(uint64_t &seed, uint32_t max_plies) &noexcept {
    return marbles_state_playout(get(), &seed, max_plies);
  }

  friend bool operator==(const State &a, const State &b) noexcept {
    return marbles_state_equal(a.get(), b.get());
  }
  friend bool operator!=(const State &a, const State &b) noexcept { return !(a == b); }

private:
  const marbles_board *board_handle() const noexcept { return marbles_state_board(get()); }

  /* C's state only borrows its board, so this class holds a reference for it. */
  void start_on(const marbles_board *board) {
    marbles_state *made = nullptr;
    detail::attempt(
        [&](auto error) { return marbles_state_init(board, get(), size, &made, error); });
    marbles_board_retain(board);
  }
  void release_board() const noexcept {
    marbles_board_free(const_cast<marbles_board *>(board_handle()));
  }

  marbles_move legal(Move move) const {
    detail::require_ok(marbles_state_check(get(), move.number));
    return move.number;
  }

  /* It aligns itself, because a coroutine's frame and many allocators ignore a large alignas. */
  static constexpr size_t size = 256, alignment = 64, least_alignment = 8;
  size_t padding() const noexcept { return (0 - reinterpret_cast<uintptr_t>(memory_)) % alignment; }
  alignas(least_alignment) unsigned char memory_[size + alignment - least_alignment];
};

} // namespace marbles

template <> struct std::hash<marbles::State> {
  size_t operator()(const marbles::State &state) const noexcept {
    return static_cast<size_t>(state.hash());
  }
};

#endif
