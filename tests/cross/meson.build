# These make only public calls. On Windows they test the DLL. Elsewhere a cross build links them
# statically, so that qemu needs none of the target's libraries.
is_static = get_option('harness') == 'cross' and host_machine.system() == 'linux'

foreach name, helpers : {
  'cpu_path': [],
  'golden': [],
  'vectors': files(
    '../support/library_engine.c',
    '../support/tsv.c',
    '../support/vectors.c',
    '../support/view.c',
  ),
  'wide_bools': [],
}
  program = executable(
    name,
    name + '.c',
    helpers,
    include_directories: library_includes,
    dependencies: reference_dep,
    link_with: is_static ? static_marbles : libmarbles,
    link_args: is_static ? '-static' : [],
  )
  if name == 'wide_bools' and build_tests
    test(name, program, suite: 'abi')
  endif
endforeach
