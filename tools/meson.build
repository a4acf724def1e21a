# The programs find the library by the way from their own folder, so that the install can be moved.
# Meson leaves a folder absolute only if it is outside the prefix.
fs = import('fs')
is_macos = host_machine.system() == 'darwin'
rpath = get_option('prefix') / get_option('libdir')
if get_option('prefix') == '/usr' and not is_macos
  rpath = ''  # The loader looks there by itself.
elif not fs.is_absolute(get_option('bindir')) and not fs.is_absolute(get_option('libdir'))
  way = ''
  foreach folder : get_option('bindir').split('/')
    way += folder == '.' ? '' : '../'
  endforeach
  way += get_option('libdir')
  # The absolute path serves where the programs' folder is a link to somewhere else.
  rpath = is_macos ? '@loader_path/' + way : '$ORIGIN/' + way + ':' + rpath
endif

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
installed_programs = []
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
  installed_programs += get_option('prefix') / get_option('bindir') / name
  install_man('man' / name + '.6')
endforeach
