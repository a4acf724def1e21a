# Neither of these needs cmocka, so that fuzzers and cross builds can use them too.
reference_dep = declare_dependency(
  include_directories: '.',
  link_with: static_library(
    'reference',
    'reference/abalone.c',
    'reference/abalone_set_up.c',
    'reference/chinese_checkers.c',
    'reference/geometry.c',
    'reference/play.c',
    'reference/text.c',
  ),
)

support_dep = declare_dependency(
  dependencies: [marbles_internal_dep, reference_dep],
  link_with: static_library(
    'support',
    'support/board_on_path.c',
    'support/library_engine.c',
    'support/random.c',
    'support/random_position.c',
    'support/random_rules.c',
    'support/reference_engine.c',
    'support/trees.c',
    'support/tsv.c',
    'support/vectors.c',
    'support/view.c',
    'support/words.c',
    dependencies: [marbles_internal_dep, reference_dep],
    build_by_default: false,
  ),
)

foreach harness : ['cross', 'fuzz']
  if build_tests or get_option('harness') == harness
    subdir(harness)
  endif
endforeach
if not build_tests
  subdir_done()
endif

subdir('unit')
subdir('abi')
subdir('compatibility')
subdir('layers')
subdir('packaging')
subdir('programs')
subdir('bench')
subdir('cpp')
