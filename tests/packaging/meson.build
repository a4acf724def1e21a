# The other scripts here need more tools, and only CI runs them.

# These make builds of their own, so one run covers every configuration of this one.
foreach script : ['install', 'subproject']
  test(
    script,
    bash,
    args: [files(script + '.sh'), meson.project_version()],
    protocol: 'tap',
    suite: 'packaging',
    priority: 1,
    timeout: 600,
  )
endforeach
