library_sources += files(
  'explanations.c',
  'grand_board.c',
  'grand_learning.c',
  'layouts.c',
  'notation.c',
  'options.c',
  'ruleset.c',
  'stuck.c',
  'tables.c',
)
per_path_sources += files('grand_kernel.c', 'kernel.c', 'learning.c')
