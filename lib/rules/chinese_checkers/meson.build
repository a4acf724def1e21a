library_sources += files('explanations.c', 'goals.c', 'legality.c', 'options.c', 'ruleset.c', 'tables.c')
per_path_sources += files('kernel.c')
