/* libmarbles for C++17: boards, states, moves, games, records and the bot, as types that free
 * themselves and throw with the reason. doc/cpp.md shows them, and the C headers state the contract
 * of each call that they make. get() gives a handle for the rest of the C API. */
#ifndef MARBLES_MARBLES_HPP
#define MARBLES_MARBLES_HPP

#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "marbles.hpp needs C++17 or later. With an earlier standard, include marbles.h."
#else
#include <marbles/cpp/bot.hpp>
#include <marbles/cpp/reader.hpp>
#endif

#endif
