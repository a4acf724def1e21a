unit_deps = [support_dep, dependency('cmocka', method: 'pkg-config')]
fixture = static_library('fixture', 'fixture.c', 'samples.c', dependencies: unit_deps)

foreach name : [
  'against_reference',
  'board',
  'buffers',
  'checking',
  'determinism',
  'diagram',
  'finishing',
  'illegal_moves',
  'misuse',
  'motions',
  'move_text',
  'positions',
  'rules_text',
  'state',
  'text_limit',
  'vectors',
]
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: unit_deps, link_with: fixture),
    suite: 'unit',
    timeout: 300,  # Sanitizers and debug builds are many times slower.
    workdir: meson.project_source_root(),
  )
endforeach
