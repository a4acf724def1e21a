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
  explicit Bot(std::string_view options = {}, uint64_t seed = 0)
      : handle_(detail::make_from_text<marbles_bot>(marbles_bot_new_in, detail::context(),
                                                    detail::terminated(options).c_str(), seed)) {}

  marbles_bot *get() noexcept { return handle_.get(); }

  Suggestion suggest(const State &state) { return ask(marbles_bot_suggest, state.get()); }
  Suggestion suggest(const Game &game) { return ask(marbles_bot_suggest_in_game, game.get()); }
  /* The play that the last suggestion expects. */
  MoveList line() const { return {marbles_bot_line, handle_.get()}; }

  /* Scores the `count` best moves, within limits as in "depth=6". */
  std::vector<Line> analyse(const Game &game, std::string_view limits = {}, size_t count = 1) {
    std::string text = detail::terminated(limits);
    std::vector<marbles_line> found(std::min(count, MoveList::capacity));
    detail::attempt([&](auto error) {
      return marbles_bot_analyse(get(), game.get(), text.c_str(), nullptr, 0, found.data(),
                                 found.size(), &count, nullptr, nullptr, error);
    });
    std::vector<Line> lines(count);
    std::transform(found.data(), found.data() + count, lines.begin(), to_line);
    return lines;
  }

  /* While this is set, a search ends at once with its best move so far. Any thread may call it. */
  void cancel(bool cancelled = true) noexcept { marbles_bot_cancel(get(), cancelled); }

private:
  template <class Call, class Handle> Suggestion ask(Call call, const Handle *handle) {
    marbles_suggestion found;
    detail::check(call(get(), handle, &found));
    return {{found.move}, found.score, found.depth, found.nodes};
  }

  static Line to_line(const marbles_line &found) {
    Line line{{}, found.score, std::nullopt, found.depth, found.nodes};
    for (uint32_t i = 0; i < found.length; i++) line.moves.push_back({found.moves[i]});
    if (found.chance != MARBLES_NONE) line.chance = found.chance / 1000.0;
    return line;
  }

  detail::Owner<marbles_bot> handle_;
};

} // namespace marbles

#endif
