/* Moves, and lists of them. Include <marbles/marbles.hpp>. */
#ifndef MARBLES_CPP_MOVE_HPP
#define MARBLES_CPP_MOVE_HPP

#include <marbles/cpp/error.hpp>

#include <algorithm>
#include <functional>

namespace marbles {

/* It means something only in a state where it is legal. To store one, use State::text(). */
struct Move {
  marbles_move number;

  friend bool operator==(Move a, Move b) noexcept { return a.number == b.number; }
  friend bool operator!=(Move a, Move b) noexcept { return a.number != b.number; }
  friend bool operator<(Move a, Move b) noexcept { return a.number < b.number; }
};

/* The moves of a position, held without the heap. They may be sorted and filtered in place. */
class MoveList {
public:
  using value_type = Move;

  MoveList() noexcept : size_(0) {}
  MoveList(const MoveList &other) noexcept { *this = other; }
  MoveList &operator=(const MoveList &other) noexcept {
    if (this != &other) std::copy(other.begin(), other.end(), moves_);
    size_ = other.size_;
    return *this;
  }

  size_t size() const noexcept { return size_; }
  bool empty() const noexcept { return size_ == 0; }
  Move *begin() noexcept { return moves_; }
  Move *end() noexcept { return moves_ + size_; }
  const Move *begin() const noexcept { return moves_; }
  const Move *end() const noexcept { return moves_ + size_; }
  Move &operator[](size_t index) noexcept { return moves_[index]; }
  Move operator[](size_t index) const noexcept { return moves_[index]; }

  void push_back(Move move) {
    require_room(size_ + 1);
    moves_[size_++] = move;
  }
  Move *erase(Move *from, Move *until) noexcept {
    if (from != until) size_ = static_cast<size_t>(std::copy(until, end(), from) - moves_);
    return from;
  }

private:
  friend class State;

  static constexpr size_t capacity = 1280;
  static_assert(sizeof(Move) == sizeof(marbles_move));

  /* Runs a call whose last arguments are an array of moves and its capacity. */
  template <class Call, class Handle, class... Arguments>
  MoveList(Call call, const Handle *handle, Arguments... arguments)
      : size_(call(handle, arguments..., &moves_->number, capacity)) {
    require_room(size_);
  }

  static void require_room(size_t count) {
    if (count > capacity) detail::fail(MARBLES_LIMIT_REACHED, "too many moves for a MoveList");
  }

  Move moves_[capacity];
  size_t size_;
};

} // namespace marbles

template <> struct std::hash<marbles::Move> {
  size_t operator()(marbles::Move move) const noexcept { return move.number; }
};

#endif
