library_sources = files(
  'bot/bot.c',
  'bot/search.c',
  'model/board.c',
  'model/cells.c',
  'simd/cpu_paths.c',
  'base/error.c',
  'model/geometry.c',
  'base/memory.c',
  'model/motion.c',
  'notation/move_text.c',
  'base/options.c',
  'model/play.c',
  'notation/position_format.c',
  'notation/position_parse.c',
  'notation/rules_string.c',
  'rules/catalogue.c',
  'base/scanner.c',
  'model/setup.c',
  'model/standing.c',
  'model/state.c',
  'notation/status_text.c',
  'model/symmetry.c',
  'base/utf8.c',
  'base/version.c',
  'base/writer.c',
  'game/game.c',
  'game/history.c',
  'game/outcome.c',
  'game/tags.c',
  'learn/actions.c',
  'learn/batch.c',
  'learn/encoder.c',
  'learn/observation.c',
  'learn/progress.c',
  'learn/snapshot.c',
  'notation/apgn.c',
  'record/format.c',
  'record/header.c',
  'record/input.c',
  'record/lexer.c',
  'record/builder.c',
  'record/reader.c',
  'record/result.c',
  'render/diagram.c',
  'render/svg.c',
  'rules/abalone/notation.c',
  'rules/abalone/ruleset.c',
  'rules/abalone/layouts.c',
  'rules/abalone/tables.c',
  'rules/chinese_checkers/goals.c',
  'rules/chinese_checkers/legality.c',
  'rules/chinese_checkers/ruleset.c',
  'rules/chinese_checkers/tables.c',
  'notation/binary.c',
  'model/engine_calls.c',
  'model/transform.c',
)

# Compiled once for each CPU path.
kernel_sources = files('rules/abalone/kernel.c', 'rules/chinese_checkers/kernel.c')

library_includes = [public_includes, include_directories('.')]

# Vectors are passed by value only to inline functions, so their calling convention is moot.
vector_args = cc.get_supported_arguments('-Wno-psabi')
library_args = vector_args + ['-DMARBLES_BUILDING']

v3_args = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
if host_machine.system() == 'windows' and cc.get_id() == 'gcc'
  # MinGW keeps 32-byte vectors on a stack that it aligns only to 16.
  v3_args += '-Wa,-muse-unaligned-vector-move'
endif
has_v3 = get_option('x86_64_v3').require(
  host_machine.cpu_family() == 'x86_64' and cc.has_multi_arguments(v3_args),
  error_message: 'the target is not x86-64, or the compiler lacks AVX2',
).allowed()

v3_objects = []
if has_v3
  library_args += '-DMBL_HAVE_X86_64_V3'
  v3_objects = static_library(
    'kernels-x86-64-v3',
    kernel_sources,
    c_args: library_args + v3_args + ['-DMBL_KERNEL_X86_64_V3'],
    include_directories: library_includes,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ).extract_all_objects(recursive: false)
endif

version_script = files('marbles.map')
library_link_args = cc.get_supported_link_arguments(
  '-Wl,--version-script=' + meson.current_source_dir() / 'marbles.map',
  '-Wl,-Bsymbolic-functions',
)
if host_machine.system() == 'windows'
  # Otherwise one call to a helper such as __popcountdi2 would make the DLL need libgcc's.
  library_link_args += cc.get_supported_link_arguments('-static-libgcc')
endif

libmarbles = both_libraries(
  'marbles',
  library_sources,
  kernel_sources,
  objects: v3_objects,
  c_args: library_args,
  include_directories: library_includes,
  gnu_symbol_visibility: 'hidden',
  link_args: library_link_args,
  link_depends: version_script,
  version: meson.project_version(),
  install: true,
)

marbles_dep = declare_dependency(
  include_directories: public_includes,
  link_with: (
    get_option('default_library') == 'static' ? libmarbles.get_static_lib()
    : libmarbles.get_shared_lib()
  ),
)
meson.override_dependency('marbles', marbles_dep)

# For tests, which choose a CPU path through a hidden function.
marbles_internal_dep = declare_dependency(
  include_directories: library_includes,
  compile_args: vector_args,
  link_with: libmarbles.get_static_lib(),
)
