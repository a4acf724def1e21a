/* The exceptions. Include <marbles/marbles.hpp>. */
#ifndef MARBLES_CPP_ERROR_HPP
#define MARBLES_CPP_ERROR_HPP

#include <marbles/marbles.h>

#include <new>
#include <stdexcept>
#include <string>

namespace marbles {

/* Any failure but a lack of memory, which is a std::bad_alloc. what() names the cause. */
class Error : public std::runtime_error {
public:
  Error(marbles_status status, const std::string &message, uint32_t line = 0, uint32_t column = 0)
      : std::runtime_error(message), status_(status), line_(line), column_(column) {}

  marbles_status status() const noexcept { return status_; }
  /* The place at fault in a text, from 1, or 0 where there is none. */
  uint32_t line() const noexcept { return line_; }
  uint32_t column() const noexcept { return column_; }

private:
  marbles_status status_;
  uint32_t line_, column_;
};

/* Rules, options, a position, a move or a record that is not well written. */
class ParseError : public Error {
  using Error::Error;
};

/* A move or an event that the rules forbid. */
class IllegalMove : public Error {
  using Error::Error;
};

namespace detail {

[[noreturn]] inline void fail(marbles_status status, const std::string &message, uint32_t line = 0,
                              uint32_t column = 0) {
  if (status == MARBLES_OUT_OF_MEMORY) throw std::bad_alloc();
  if (status / 100 == 1) throw ParseError(status, message, line, column);
  if (status / 100 == 2) throw IllegalMove(status, message, line, column);
  throw Error(status, message, line, column);
}

[[noreturn]] inline void fail(marbles_status status) {
  fail(status, marbles_status_message(status));
}

inline void require_ok(marbles_status status) {
  if (status != MARBLES_OK) fail(status);
}

/* For a call that can give the details of its failure. */
template <class Call> void attempt(Call call) {
  marbles_error error;
  marbles_status status = call(&error);
  if (status != MARBLES_OK) fail(status, error.message, error.line, error.column);
}

} // namespace detail
} // namespace marbles

#endif
