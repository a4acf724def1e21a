/* Boards. Include <marbles/marbles.hpp>. */
#ifndef MARBLES_CPP_BOARD_HPP
#define MARBLES_CPP_BOARD_HPP

#include <marbles/cpp/convert.hpp>

namespace marbles {

/* A game's rules, players and cells. It never changes, and copies share one handle. */
class Board {
public:
  explicit Board(const Text &rules)
      : handle_(detail::make_from_text<marbles_board>(marbles_board_new_in, detail::context(),
                                                      rules.c_str())) {}
  /* Takes a reference of its own. */
  explicit Board(const marbles_board *handle) noexcept : handle_(marbles_board_retain(handle)) {}
  Board(const Board &other) noexcept : Board(other.get()) {}
  Board &operator=(const Board &other) noexcept {
    if (this != &other) handle_.reset(marbles_board_retain(other.get()));
    return *this;
  }

  const marbles_board *get() const noexcept { return handle_.get(); }

  std::string rules() const { return detail::text(marbles_board_format, get()); }
  std::string explain() const { return detail::text(marbles_board_explain, get()); }
  int32_t winning_score() const noexcept { return marbles_board_winning_score(get()); }

  int32_t player_count() const noexcept { return marbles_board_player_count(get()); }
  int32_t team(int32_t player) const {
    return marbles_board_player_team(get(), detail::player_on(get(), player));
  }

  int32_t colour_count() const noexcept { return marbles_board_colour_count(get()); }
  std::string colour_name(int32_t colour) const {
    return marbles_board_colour_name(get(), valid_colour(colour));
  }
  int32_t owner(int32_t colour) const {
    return marbles_board_colour_owner(get(), valid_colour(colour));
  }
  std::vector<int32_t> home(int32_t colour) const {
    return detail::list<int32_t>(marbles_board_colour_home, get(), valid_colour(colour));
  }
  std::vector<int32_t> goal(int32_t colour) const {
    return detail::list<int32_t>(marbles_board_colour_goal, get(), valid_colour(colour));
  }

  int32_t cell_count() const noexcept { return marbles_board_cell_count(get()); }
  std::string cell_name(int32_t cell) const {
    return marbles_board_cell_name(get(), valid_cell(cell));
  }
  std::optional<int32_t> find_cell(const Text &name) const {
    int32_t cell = marbles_board_find_cell(get(), name.c_str());
    return cell != MARBLES_NONE ? std::optional(cell) : std::nullopt;
  }
  marbles_coordinates coordinates(int32_t cell) const {
    marbles_coordinates place;
    detail::require_ok(marbles_board_cell_coordinates(get(), valid_cell(cell), &place));
    return place;
  }
  /* Clockwise from the east, with MARBLES_NONE where the board ends. */
  std::vector<int32_t> neighbours(int32_t cell) const {
    return detail::list<int32_t>(marbles_board_cell_neighbours, get(), valid_cell(cell));
  }

  friend bool operator==(const Board &a, const Board &b) { return a.rules() == b.rules(); }
  friend bool operator!=(const Board &a, const Board &b) { return !(a == b); }

private:
  int32_t valid_colour(int32_t colour) const {
    return detail::index(colour, colour_count(), "colour");
  }
  int32_t valid_cell(int32_t cell) const { return detail::index(cell, cell_count(), "cell"); }

  detail::Owner<marbles_board> handle_;
};

} // namespace marbles

#endif
