/* Games, and their records. Include <marbles/marbles.hpp>. */
#ifndef MARBLES_CPP_GAME_HPP
#define MARBLES_CPP_GAME_HPP

#include <marbles/cpp/state.hpp>

namespace marbles {

/* A start, the moves since, a cursor among them, tags and an outcome. */
class Game {
public:
  explicit Game(const Text &rules) : Game(Board(rules)) {}
  explicit Game(const Board &board)
      : handle_(detail::make<marbles_game>(marbles_game_new, board.get())) {}
  explicit Game(const State &start)
      : handle_(detail::make<marbles_game>(marbles_game_from_state, start.get())) {}
  Game(const Game &other) : handle_(detail::make<marbles_game>(marbles_game_clone, other.get())) {}
  Game(Game &&) noexcept = default;
  Game &operator=(Game other) noexcept {
    handle_ = std::move(other.handle_);
    return *this;
  }

  /* Reads a record that holds one game. `fallback` serves where its tags give no rules. */
  static Game parse(std::string_view record, const std::optional<Board> &fallback = std::nullopt) {
    return Game(detail::make_from_text<marbles_game>(marbles_game_parse_in, detail::context(),
                                                     fallback ? fallback->get() : nullptr,
                                                     record.data(), record.size()));
  }
  /* With options as in "whole=on,annotations=off". */
  std::string record(const Text &options = "") const {
    return detail::text_with_options(marbles_game_format_with, get(), options.c_str());
  }

  marbles_game *get() noexcept { return handle_.get(); }
  const marbles_game *get() const noexcept { return handle_.get(); }

  Board board() const noexcept { return Board(board_handle()); }
  /* A copy of the position at the cursor. A resignation ends the game, and not its position. */
  State state() const { return State(marbles_game_state(get())); }
  /* The position, with the last move marked. */
  std::string svg(const Text &options = "") const {
    return detail::text_with_options(marbles_node_svg, get(), node(), options.c_str(), nullptr);
  }
  int32_t turn() const noexcept { return marbles_state_turn(marbles_game_state(get())); }
  MoveList legal_moves() const { return is_over() ? MoveList() : state().legal_moves(); }

  void play(Move move) { detail::require_ok(marbles_game_play(get(), move.number)); }
  /* The game keeps any hops that the text names. */
  void play(const Text &text) {
    detail::attempt([&](auto error) { return marbles_game_play_text(get(), text.c_str(), error); });
  }
  void resign(int32_t player) {
    detail::require_ok(marbles_game_resign(get(), valid_player(player)));
  }
  void time_out(int32_t player) {
    detail::require_ok(marbles_game_time_out(get(), valid_player(player)));
  }
  void agree_draw() { detail::require_ok(marbles_game_agree_draw(get())); }
  /* Without winners it is a draw. */
  void adjudicate(const std::vector<int32_t> &winners) {
    uint32_t bits = 0;
    for (int32_t player : winners) bits |= uint32_t{1} << valid_player(player);
    detail::attempt([&](auto error) { return marbles_game_adjudicate(get(), bits, error); });
  }
  /* Goes back to the start of the player's last turn, and drops all that followed. */
  void take_back(int32_t player) {
    detail::require_ok(marbles_game_take_back(get(), valid_player(player)));
  }

  /* These two return false where there is nothing to undo or redo. */
  bool undo() { return has_moved(marbles_game_undo(get())); }
  bool redo() { return has_moved(marbles_game_redo(get())); }
  void seek(size_t ply) { detail::require_ok(marbles_game_seek(get(), ply)); }
  /* Drops all that follows the cursor. */
  void truncate() { detail::require_ok(marbles_game_truncate(get())); }
  size_t ply() const noexcept { return marbles_game_ply(get()); }
  /* The number of moves, with those beyond the cursor. */
  size_t length() const noexcept { return marbles_game_length(get()); }
  Move move(size_t index) const { return {marbles_game_move(get(), valid_index(index))}; }
  std::string move_text(size_t index) const {
    return detail::text(marbles_game_format_move, get(), valid_index(index));
  }
  std::vector<marbles_event> events() const {
    return detail::list<marbles_event>(marbles_game_events, get());
  }

  bool is_over() const noexcept { return marbles_game_is_over(get()); }
  marbles_reason reason() const noexcept {
    return static_cast<marbles_reason>(marbles_game_reason(get()));
  }
  std::vector<int32_t> winners() const { return detail::players_in(marbles_game_winners(get())); }
  int32_t place(int32_t player) const { return marbles_game_place(get(), valid_player(player)); }
  /* As a record has it, such as "1-0" or "*". */
  std::string result() const { return detail::text(marbles_game_format_result, get()); }

  std::optional<std::string> tag(const Text &name) const {
    return detail::optional_text(marbles_game_tag(get(), name.c_str()));
  }
  std::vector<std::string> tag_names() const {
    std::vector<std::string> names;
    while (const char *name = marbles_game_tag_name(get(), names.size())) names.emplace_back(name);
    return names;
  }
  void set_tag(const Text &name, const Text &value) { write_tag(name, value.c_str()); }
  void remove_tag(const Text &name) { write_tag(name, nullptr); }

  /* The comment at the cursor, which may be empty. */
  std::string comment() const {
    return detail::optional_text(marbles_node_comment(get(), node(), MARBLES_COMMENT_AFTER))
        .value_or("");
  }
  void set_comment(const Text &comment) {
    detail::attempt([&](auto error) {
      return marbles_node_set_comment(get(), node(), MARBLES_COMMENT_AFTER, comment.c_str(), error);
    });
  }

private:
  friend class Reader;

  explicit Game(detail::Owner<marbles_game> handle) noexcept : handle_(std::move(handle)) {}

  const marbles_board *board_handle() const noexcept {
    return marbles_state_board(marbles_game_state(get()));
  }
  marbles_node node() const noexcept { return marbles_game_node(get(), ply()); }
  int32_t valid_player(int32_t player) const { return detail::player_on(board_handle(), player); }
  size_t valid_index(size_t index) const {
    if (index >= length())
      detail::fail(MARBLES_NO_SUCH_PLY, "there is no move with the index " + std::to_string(index));
    return index;
  }
  void write_tag(const Text &name, const char *value) {
    detail::attempt(
        [&](auto error) { return marbles_game_set_tag(get(), name.c_str(), value, error); });
  }
  static bool has_moved(marbles_status status) {
    if (status != MARBLES_NO_SUCH_PLY) detail::require_ok(status);
    return status == MARBLES_OK;
  }

  detail::Owner<marbles_game> handle_;
};

} // namespace marbles

#endif
