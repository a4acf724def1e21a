library_sources += files('layouts.c', 'learning.c', 'notation.c', 'ruleset.c', 'tables.c')
per_path_sources += files('kernel.c')
