/* Between C's handles, buffers and texts and those of C++. Include <marbles/marbles.hpp>. */
#ifndef MARBLES_CPP_CONVERT_HPP
#define MARBLES_CPP_CONVERT_HPP

#include <marbles/cpp/error.hpp>

#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace marbles {

/* A parameter that takes any kind of string, in UTF-8. */
class Text {
public:
  Text(std::nullptr_t) = delete;
  Text(const char *text) {
    if (text == nullptr) detail::fail(MARBLES_INVALID_ARGUMENT, "the text is a null pointer");
    text_ = text;
  }
  Text(const std::string &text) : Text(std::string_view(text)) {}
  Text(std::string_view text) : text_(text) {
    /* C would take it for the end, and silently drop the rest. */
    if (text.find('\0') != std::string_view::npos)
      detail::fail(MARBLES_INVALID_ARGUMENT, "the text has a NUL character in it");
  }

  const char *c_str() const noexcept { return text_.c_str(); }

private:
  std::string text_;
};

namespace detail {

struct Free {
  void operator()(marbles_board *board) const noexcept { marbles_board_free(board); }
  void operator()(marbles_bot *bot) const noexcept { marbles_bot_free(bot); }
  void operator()(marbles_game *game) const noexcept { marbles_game_free(game); }
  void operator()(marbles_reader *reader) const noexcept { marbles_reader_free(reader); }
};

template <class Handle> using Owner = std::unique_ptr<Handle, Free>;

/* Runs a call whose last argument receives a new handle. */
template <class Handle, class Call, class... Arguments>
Owner<Handle> make(Call call, Arguments... arguments) {
  Handle *handle = nullptr;
  require_ok(call(arguments..., &handle));
  return Owner<Handle>(handle);
}

/* Likewise, where an error follows the handle. */
template <class Handle, class Call, class... Arguments>
Owner<Handle> make_from_text(Call call, Arguments... arguments) {
  Handle *handle = nullptr;
  attempt([&](marbles_error *error) { return call(arguments..., &handle, error); });
  return Owner<Handle>(handle);
}

/* With this, equal rules share a board. Each program or plug-in has its own, and frees it as it is
 * unloaded. Whatever is made after that gets NULL, which means no context. */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((visibility("hidden")))
#endif
inline marbles_context *
context() {
  static marbles_context *shared = nullptr;
  static const struct Holder {
    Holder() { require_ok(marbles_context_new(nullptr, nullptr, nullptr, &shared)); }
    ~Holder() { marbles_context_free(std::exchange(shared, nullptr)); }
  } holder;
  return shared;
}

inline std::optional<std::string> optional_text(const char *text) {
  return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

/* Runs a call whose last arguments are an array and its capacity. */
template <class Item, class Call, class... Arguments>
std::vector<Item> list(Call call, Arguments... arguments) {
  std::vector<Item> items(call(arguments..., nullptr, size_t{0}));
  call(arguments..., items.data(), items.size());
  return items;
}

/* Runs a call that writes like snprintf. */
template <class Call, class... Arguments> std::string text(Call call, Arguments... arguments) {
  std::string written(call(arguments..., nullptr, size_t{0}), '\0');
  call(arguments..., written.data(), written.size() + 1);
  return written;
}

/* Likewise, for a call that may refuse its options. */
template <class Call, class... Arguments>
std::string text_with_options(Call call, Arguments... arguments) {
  return text([&](char *buffer, size_t size) {
    size_t length = 0;
    attempt([&](marbles_error *error) { return call(arguments..., buffer, size, &length, error); });
    return length;
  });
}

[[noreturn]] inline void fail_index(const char *what, int32_t number) {
  fail(MARBLES_INVALID_ARGUMENT, std::string("there is no ") + what + ' ' + std::to_string(number));
}

/* Returns the number of a cell, a player or a colour, of which there are `count`. */
inline int32_t index(int32_t number, int32_t count, const char *what) {
  if (number < 0 || number >= count) fail_index(what, number);
  return number;
}

inline int32_t player_on(const marbles_board *board, int32_t player) {
  return index(player, marbles_board_player_count(board), "player");
}

inline std::vector<int32_t> players_in(uint32_t bits) {
  std::vector<int32_t> players;
  for (int32_t player = 0; bits != 0; player++, bits >>= 1)
    if ((bits & 1) != 0) players.push_back(player);
  return players;
}

} // namespace detail
} // namespace marbles

#endif
