if not add_languages('cpp', native: false, required: false)
  subdir_done()
endif

cxx = meson.get_compiler('cpp')
cpp_settings = {
  'cpp_args': cxx.get_supported_arguments(
    '-Wconversion',
    '-Wold-style-cast',
    '-Wshadow',
    '-Wsign-conversion',
    '-Wundef',
  ),
  'override_options': 'cpp_std=c++17',
}
cpp_deps = [marbles_internal_dep, dependency('cmocka', method: 'pkg-config'), threads_dep]

# These tests stand in for the allocator, which not every linker can arrange.
if cc.has_link_argument('-Wl,--wrap=marbles_version')
  test(
    'cpp',
    executable(
      'test_cpp',
      'allocator.cpp',
      'test_cpp.cpp',
      dependencies: cpp_deps,
      link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=free',
      kwargs: cpp_settings,
    ),
    suite: 'cpp',
    timeout: 120,
  )
endif

if is_variable('measure')
  benchmark(
    'cpp',
    executable(
      'bench_cpp',
      '../bench/cpp.cpp',
      dependencies: support_dep,
      link_with: measure,
      build_by_default: false,
      kwargs: cpp_settings,
    ),
    timeout: 600,
  )
endif
