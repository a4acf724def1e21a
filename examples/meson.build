# The loader finds the library by itself only under /usr.
rpath = get_option('prefix') == '/usr' ? '' : get_option('prefix') / get_option('libdir')

executable('minimal', 'minimal.c', dependencies: marbles_dep)

cli = static_library('cli', 'cli.c', dependencies: marbles_dep)

program_sources = {
  'marbles-perft': files('perft.c'),
  'marbles-play': files('play/display.c', 'play/human.c', 'play/main.c'),
}

programs = {}
foreach name, sources : program_sources
  programs += {
    name: executable(
      name,
      sources,
      dependencies: marbles_dep,
      link_with: cli,
      install: true,
      install_rpath: rpath,
    ),
  }
  install_man(meson.project_source_root() / 'doc' / 'man' / name + '.6')
endforeach
