test(
  'layers',
  find_program('bash'),
  args: files('layers.sh'),
  protocol: 'tap',
  suite: 'layers',
  timeout: 120,
)
