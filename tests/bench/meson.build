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

foreach name : ['generation', 'pages', 'boards', 'calls', 'search', 'records', 'memory']
  benchmark(
    name,
    executable('bench_' + name, name + '.c', dependencies: support_dep, link_with: measure),
    timeout: 3600,
  )
endforeach

if build_examples
  benchmark('threads', find_program('threads.sh'), args: programs['marbles-perft'], timeout: 600)
endif
