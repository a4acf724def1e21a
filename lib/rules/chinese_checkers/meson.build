library_sources += files('goals.c', 'legality.c', 'ruleset.c', 'tables.c')
per_path_sources += files('kernel.c')
