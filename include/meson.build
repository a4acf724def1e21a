public_includes = include_directories('.')
public_headers = files(
  'marbles/batch.h',
  'marbles/board.h',
  'marbles/bot.h',
  'marbles/context.h',
  'marbles/encoder.h',
  'marbles/game.h',
  'marbles/marbles.h',
  'marbles/move.h',
  'marbles/node.h',
  'marbles/options.h',
  'marbles/record.h',
  'marbles/render.h',
  'marbles/search.h',
  'marbles/state.h',
  'marbles/status.h',
  'marbles/symmetry.h',
  'marbles/types.h',
  'marbles/version.h',
)
install_headers(public_headers, 'marbles/marbles.hpp', subdir: 'marbles')
install_headers(
  'marbles/cpp/board.hpp',
  'marbles/cpp/bot.hpp',
  'marbles/cpp/convert.hpp',
  'marbles/cpp/error.hpp',
  'marbles/cpp/game.hpp',
  'marbles/cpp/move.hpp',
  'marbles/cpp/reader.hpp',
  'marbles/cpp/state.hpp',
  subdir: 'marbles/cpp',
)
