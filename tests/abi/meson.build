test('constants', executable('constants', 'constants.c', dependencies: marbles_dep), suite: 'abi')

bash = find_program('bash')
test(
  'headers',
  bash,
  args: [files('headers.sh'), meson.project_version()],
  protocol: 'tap',
  suite: 'abi',
  timeout: 120,
)

# Instrumented builds export and import their run-time support.
is_instrumented = get_option('b_sanitize') != 'none' or get_option('b_coverage')
if host_machine.system() == 'linux' and has_shared_library and not is_instrumented
  test(
    'symbols',
    bash,
    args: [files('symbols.sh'), libmarbles, static_marbles],
    protocol: 'tap',
    suite: 'abi',
  )
endif
