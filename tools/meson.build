# The loader finds the library by itself only under /usr.
rpath = get_option('prefix') == '/usr' ? '' : get_option('prefix') / get_option('libdir')

posix = '-D_POSIX_C_SOURCE=200809L'
common_dep = declare_dependency(
  compile_args: posix,
  dependencies: [marbles_dep, iconv_dep],
  include_directories: 'common',
  link_with: static_library(
    'common',
    'common/annotations.c',
    'common/archive.c',
    'common/cli.c',
    'common/clock.c',
    'common/describe.c',
    'common/escape.c',
    'common/score.c',
    'common/turn.c',
    c_args: posix,
    dependencies: [marbles_dep, iconv_dep],
  ),
)

program_sources = {
  'marbles-engine': files(
    'engine/input.c',
    'engine/limits.c',
    'engine/main.c',
    'engine/options.c',
    'engine/position.c',
    'engine/reply.c',
    'engine/search.c',
    'engine/words.c',
  ),
  'marbles-perft': files('perft.c'),
  'marbles-play': files(
    'play/analysis.c',
    'play/commands.c',
    'play/computer.c',
    'play/deadlock.c',
    'play/display.c',
    'play/human.c',
    'play/main.c',
    'play/picture.c',
    'play/replace.c',
    'play/screen.c',
    'play/seats.c',
    'play/storage.c',
    'play/table.c',
  ),
  'marbles-replay': files(
    'replay/annotator.c',
    'replay/main.c',
    'replay/progress.c',
    'replay/views.c',
  ),
}

programs = {}
foreach name, sources : program_sources
  programs += {
    name: executable(
      name,
      sources,
      dependencies: [common_dep, threads_dep],
      install: true,
      install_rpath: rpath,
    ),
  }
  install_man('man' / name + '.6')
endforeach
