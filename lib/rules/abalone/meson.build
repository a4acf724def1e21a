library_sources += files('layouts.c', 'notation.c', 'ruleset.c', 'tables.c')
per_path_sources += files('kernel.c', 'learning.c')
