fuzz_dep = declare_dependency(
  dependencies: support_dep,
  link_with: static_library(
    'fuzz',
    'fuzz.c',
    'input.c',
    'invariants/board.c',
    'invariants/game.c',
    'invariants/move.c',
    'invariants/outputs.c',
    'invariants/state.c',
    dependencies: support_dep,
  ),
)

foreach name, sources : {
  'binary': 'binary.c',
  'calls': [
    'calls/bot.c',
    'calls/game.c',
    'calls/main.c',
    'calls/queries.c',
    'calls/state.c',
    'calls/tree.c',
  ],
  'engine': [
    'engine.c',
    '../../tools/engine/limits.c',
    '../../tools/engine/options.c',
    '../../tools/engine/position.c',
    '../../tools/engine/words.c',
  ],
  'move': 'move.c',
  'position': 'position.c',
  'record': 'record.c',
  'rules': 'rules.c',
}
  if get_option('harness') == 'fuzz'
    executable('fuzz_' + name, sources, dependencies: fuzz_dep, link_args: '-fsanitize=fuzzer')
  else
    # Compiled all the same, so that warnings and clang-tidy reach them.
    static_library('fuzz_' + name, sources, dependencies: fuzz_dep)
  endif
endforeach
