# The benchmarks measure the heap with glibc's mallinfo2.
if not cc.has_function('mallinfo2', prefix: '#include <malloc.h>')
  subdir_done()
endif

measure = static_library(
  'measure',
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

# It exports its clocks to the builds that it opens. So it must not link the library, whose calls
# would be exported too and replace theirs.
executable(
  'bench_rivals',
  'cpu_clocks.c',
  'rivals.c',
  c_args: '-D_POSIX_C_SOURCE=200809L',
  include_directories: public_includes,
  dependencies: [cc.find_library('dl', required: false), maths_dep],
  export_dynamic: true,
)

if build_examples
  benchmark('threads', find_program('threads.sh'), args: programs['marbles-perft'], timeout: 600)
endif
