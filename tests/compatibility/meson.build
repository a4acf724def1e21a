describe = static_library('describe', 'describe.c', dependencies: marbles_dep)
executable('write_samples', 'write_samples.c', dependencies: marbles_dep, link_with: describe)
test(
  'samples',
  find_program('bash'),
  args: [
    files('samples.sh'),
    executable('read_samples', 'read_samples.c', dependencies: marbles_dep, link_with: describe),
  ],
  protocol: 'tap',
  suite: 'compatibility',
  timeout: 120,
)
