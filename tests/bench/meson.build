# The benchmarks measure the heap with glibc's mallinfo2.
if not cc.has_function('mallinfo2', prefix: '#include <malloc.h>')
  subdir_done()
endif

measure = static_library(
  'measure',
  'archives.c',
  'measure.c',
  'workload.c',
  dependencies: support_dep,
  build_by_default: false,
)

foreach name : ['generation', 'pages', 'boards', 'calls', 'records', 'memory', 'bot']
  benchmark(
    name,
    executable('bench_' + name, name + '.c', dependencies: support_dep, link_with: measure),
    timeout: 3600,
  )
endforeach

if has_shared_library
  dl_dep = cc.find_library('dl', required: false)
  benchmark(
    'release',
    find_program('release.sh'),
    args: [
      executable(
        'bench_release',
        'builds.c',
        'release.c',
        dependencies: [support_dep, dl_dep],
        link_with: measure,
      ),
      libmarbles,
    ],
    timeout: 600,
  )

  # It exports its clocks to the builds that it opens. So it must not link the library, whose calls
  # would be exported too and replace theirs.
  benchmark(
    'rivals',
    find_program('release.sh'),
    args: [
      executable(
        'bench_rivals',
        'builds.c',
        'cpu_clocks.c',
        'rivals.c',
        c_args: '-D_POSIX_C_SOURCE=200809L',
        dependencies: [support_dep.partial_dependency(includes: true), dl_dep, maths_dep],
        export_dynamic: true,
      ),
      libmarbles,
    ],
    timeout: 14400,
  )
endif

# The script builds these two itself, for other libraries and CPUs. Here they are only checked.
static_library('paths_parts', 'client.c', 'count_instructions.c', dependencies: support_dep)
foreach name, args : {'paths': [], 'arm': ['--arm']}
  benchmark(
    name,
    find_program('paths.py'),
    args: [meson.current_build_dir() / 'paths', args],
    timeout: 3600,
  )
endforeach

if build_examples
  benchmark('threads', find_program('threads.sh'), args: programs['marbles-perft'], timeout: 600)
endif
