/* The bot. Include <marbles/marbles.hpp>. */
#ifndef MARBLES_CPP_BOT_HPP
#define MARBLES_CPP_BOT_HPP

#include <marbles/cpp/game.hpp>

namespace marbles {

/* As marbles_suggestion. */
struct Suggestion {
  Move move;
  int32_t score;
  uint32_t depth, nodes;
};

/* As marbles_line. Only a game for two has a chance, which is from 0 to 1. */
struct Line {
  std::vector<Move> moves;
  int32_t score;
  std::optional<double> chance;
  uint32_t depth, nodes;
};

/* An opponent and an analyst, for any board. */
class Bot {
public:
  /* With options as in "level=5,milliseconds=200". */
  explicit Bot(const Text &options = "", uint64_t seed = 0)
      : handle_(detail::make_from_text<marbles_bot>(marbles_bot_new_in, detail::context(),
                                                    options.c_str(), seed)) {}

  marbles_bot *get() noexcept { return handle_.get(); }

  Suggestion suggest(const State &state) { return ask(marbles_bot_suggest, state.get()); }
  Suggestion suggest(const Game &game) { return ask(marbles_bot_suggest_in_game, game.get()); }
  /* The play that the last suggestion expects. */
  std::vector<Move> line() const {
    auto numbers = detail::list<marbles_move>(marbles_bot_line, handle_.get());
    return to_moves(numbers.data(), numbers.size());
  }

  /* Scores the `count` best moves, within limits as in "depth=6". */
  std::vector<Line> analyse(const Game &game, const Text &limits = "", size_t count = 1) {
    if (count == 0) detail::fail(MARBLES_INVALID_ARGUMENT, "the count of lines must be at least 1");
    std::vector<marbles_line> found(std::clamp<size_t>(game.legal_moves().size(), 1, count));
    detail::attempt([&](auto error) {
      return marbles_bot_analyse(get(), game.get(), limits.c_str(), nullptr, 0, found.data(),
                                 found.size(), &count, nullptr, nullptr, error);
    });
    std::vector<Line> lines(count);
    std::transform(found.data(), found.data() + count, lines.begin(), to_line);
    return lines;
  }

  /* From cancel() until resume(), every search ends at once with its best move so far. So one that
   * has yet to start is cancelled too. Any thread may call these. */
  void cancel() noexcept { marbles_bot_cancel(get(), true); }
  void resume() noexcept { marbles_bot_cancel(get(), false); }

private:
  template <class Call, class Handle> Suggestion ask(Call call, const Handle *handle) {
    marbles_suggestion found;
    detail::require_ok(call(get(), handle, &found));
    return {{found.move}, found.score, found.depth, found.nodes};
  }

  static std::vector<Move> to_moves(const marbles_move *numbers, size_t count) {
    std::vector<Move> moves(count);
    for (size_t i = 0; i < count; i++) moves[i] = {numbers[i]};
    return moves;
  }

  static Line to_line(const marbles_line &found) {
    Line line{to_moves(found.moves, found.length), found.score, {}, found.depth, found.nodes};
    if (found.chance != MARBLES_NONE) line.chance = found.chance / 1000.0;
    return line;
  }

  detail::Owner<marbles_bot> handle_;
};

} // namespace marbles

#endif
