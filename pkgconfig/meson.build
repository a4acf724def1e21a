# What lets other build systems and languages find the installed library.

declarations_dir = get_option('datadir') / 'marbles'
custom_target(
  'declarations',
  output: 'declarations.h',
  command: [find_program('python3'), files('../scripts/declarations')],
  capture: true,
  depend_files: [public_headers, '../scripts/inliner.py'],
  install: true,
  install_dir: declarations_dir,
  install_tag: 'devel',
)

import('pkgconfig').generate(
  libmarbles,
  # There the loader finds the library only by a program's rpath.
  libraries: host_machine.system() == 'darwin' and has_shared_library ? '-Wl,-rpath,${libdir}' : [],
  name: 'libmarbles',
  filebase: 'marbles',
  description: 'The rules of Abalone and Chinese Checkers',
  variables: {'declarations': '${prefix}' / declarations_dir / 'declarations.h'},
)

import_library = ''
if host_machine.system() in ['windows', 'cygwin']
  import_library = cc.get_define('_MSC_VER') == '' ? 'libmarbles.dll.a' : 'marbles.lib'
endif

# Meson's own CMake module would need CMake to be installed.
prefix = get_option('prefix')
cmake_package = {
  'VERSION': meson.project_version(),
  'POINTER_SIZE': cc.sizeof('void *'),
  'LIBDIR': prefix / get_option('libdir'),
  'BINDIR': prefix / get_option('bindir'),
  'INCLUDEDIR': prefix / get_option('includedir'),
  'STATIC_LIBRARY': installed_kinds == 'shared' ? '' : import('fs').name(static_marbles.full_path()),
  'SHARED_LIBRARY': has_shared_library ? import('fs').name(libmarbles.full_path()) : '',
  'IMPORT_LIBRARY': import_library,
}
foreach name : ['marbles-config.cmake', 'marbles-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: cmake_package,
    install_dir: get_option('libdir') / 'cmake' / 'marbles',
    install_tag: 'devel',
  )
endforeach
