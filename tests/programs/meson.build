bash = find_program('bash')

if build_examples
  foreach name, program : programs
    # Each program has a script of its own, and all share the command-line conventions.
    foreach script : [name, 'conventions']
      test(
        script == name ? name : name + ' ' + script,
        bash,
        args: [files(script + '.sh'), program, meson.project_version()],
        protocol: 'tap',
        suite: 'programs',
        timeout: 120,
      )
    endforeach
  endforeach
  test(
    'annotate',
    bash,
    args: [files('annotate.sh'), programs['marbles-replay'], programs['marbles-play']],
    protocol: 'tap',
    suite: 'programs',
    timeout: 300,
  )
  test(
    'mcts',
    bash,
    args: [files('mcts.sh'), examples['mcts'], programs['marbles-replay']],
    protocol: 'tap',
    suite: 'programs',
    timeout: 300,
  )
  test(
    'perft',
    bash,
    args: [files('perft.sh'), examples['perft']],
    protocol: 'tap',
    suite: 'programs',
  )
  test(
    'solve',
    bash,
    args: [
      files('solve.sh'),
      examples['solve'],
      executable('proofs', 'proofs.c', dependencies: marbles_dep),
    ],
    protocol: 'tap',
    suite: 'programs',
    timeout: 600,
  )
endif

foreach script : ['compare', 'readme']
  test(script, bash, args: files(script + '.sh'), protocol: 'tap', suite: 'programs')
endforeach

test(
  'pictures',
  bash,
  args: [
    files('pictures.sh'),
    executable('draw_pictures', '../../doc/pictures/draw.c', dependencies: marbles_dep),
  ],
  protocol: 'tap',
  suite: 'programs',
)

# These link with plain cc, which an instrumented library would need more flags for.
foreach page : is_instrumented ? [] : ['memory', 'tutorial']
  test(
    page,
    bash,
    args: [files(page + '.sh'), static_marbles],
    protocol: 'tap',
    suite: 'programs',
    timeout: 120,
  )
endforeach
