library_sources = files(
  'base/clock.c',
  'base/error.c',
  'base/memory.c',
  'base/options.c',
  'base/scanner.c',
  'base/utf8.c',
  'base/version.c',
  'base/writer.c',
  'bot/abalone_weights.c',
  'bot/analysis.c',
  'bot/attention.c',
  'bot/bot.c',
  'bot/chinese_checkers_weights.c',
  'bot/evaluator.c',
  'bot/levels.c',
  'bot/limits.c',
  'bot/preparation.c',
  'bot/proof.c',
  'bot/root.c',
  'bot/search.c',
  'bot/suggestion.c',
  'bot/table.c',
  'bot/tactics.c',
  'bot/terminal.c',
  'game/annotations.c',
  'game/cursor.c',
  'game/game.c',
  'game/line.c',
  'game/merge.c',
  'game/nodes.c',
  'game/outcome.c',
  'game/playing.c',
  'game/result.c',
  'game/tags.c',
  'game/tree.c',
  'learn/actions.c',
  'learn/batch.c',
  'learn/encoder.c',
  'learn/observation.c',
  'learn/packed.c',
  'learn/progress.c',
  'learn/rows.c',
  'learn/snapshot.c',
  'learn/stepping.c',
  'learn/views.c',
  'model/board.c',
  'model/cells.c',
  'model/context.c',
  'model/engine_calls.c',
  'model/explanation.c',
  'model/geometry.c',
  'model/motion.c',
  'model/parts.c',
  'model/play.c',
  'model/settings.c',
  'model/setup.c',
  'model/standing.c',
  'model/state.c',
  'model/symmetry.c',
  'model/transform.c',
  'notation/apgn.c',
  'notation/binary.c',
  'notation/choices.c',
  'notation/description.c',
  'notation/fields.c',
  'notation/marks.c',
  'notation/move_text.c',
  'notation/playstrategy.c',
  'notation/position.c',
  'notation/rules_string.c',
  'notation/status_text.c',
  'record/boundaries.c',
  'record/commands.c',
  'record/commentary.c',
  'record/draft.c',
  'record/ending.c',
  'record/escapes.c',
  'record/format.c',
  'record/header.c',
  'record/input.c',
  'record/lexer.c',
  'record/move_list.c',
  'record/numbering.c',
  'record/prose.c',
  'record/reader.c',
  'record/reading.c',
  'record/replay.c',
  'record/shapes.c',
  'record/start.c',
  'record/variations.c',
  'render/artwork.c',
  'render/diagram.c',
  'render/figure.c',
  'render/overlay.c',
  'render/picture_options.c',
  'render/svg.c',
  'rules/catalogue.c',
  'simd/cpu_paths.c',
)

# These are compiled once for each CPU path.
per_path_sources = files(
  'bot/abalone_evaluation.c',
  'bot/abalone_features.c',
  'bot/chinese_checkers_evaluation.c',
  'bot/chinese_checkers_features.c',
)

# Each game's folder adds its own sources to those two lists.
foreach line : import('fs').read('rules/catalogue.def').split('\n')
  if line.startswith('MBL_GAME(')
    subdir('rules' / line.split('(')[1].split(')')[0])
  endif
endforeach

library_includes = [public_includes, include_directories('.')]

# Vectors are passed by value only to inline functions, so their calling convention is moot.
vector_args = cc.get_supported_arguments('-Wno-psabi')
library_args = vector_args + ['-DMARBLES_BUILDING']

# Otherwise the kernels' speed varies by a few percent with where unrelated changes move them.
if get_option('optimization') in ['2', '3']
  library_args += cc.get_supported_arguments('-falign-functions=64')
endif

v3_args = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
if host_machine.system() == 'windows' and cc.get_id() == 'gcc'
  # MinGW keeps 32-byte vectors on a stack that it aligns only to 16.
  v3_args += '-Wa,-muse-unaligned-vector-move'
endif
has_v3 = get_option('x86_64_v3').require(
  host_machine.cpu_family() == 'x86_64' and cc.has_multi_arguments(v3_args),
  error_message: 'the target is not x86-64, or the compiler lacks AVX2',
).allowed()

avx512_args = v3_args + ['-DMBL_COMPILING_X86_64_V3']
foreach extension : ['f', 'cd', 'bw', 'dq', 'vl', 'vbmi', 'vbmi2', 'vnni']
  avx512_args += '-mavx512' + extension
endforeach
has_avx512 = get_option('avx512').require(
  has_v3 and cc.has_multi_arguments(avx512_args),
  error_message: 'x86_64_v3 is off, or the compiler lacks AVX-512',
).allowed()

# NEON is always there on AArch64. WebAssembly's build is in bindings/js/scripts/compile.js.
is_x86_64 = host_machine.cpu_family() == 'x86_64'
simd128_args = is_x86_64 ? ['-msse4.2', '-mpopcnt'] : []
has_simd128 = get_option('simd128').require(
  is_x86_64 ? cc.has_multi_arguments(simd128_args) : cc.get_define('__AARCH64EL__') != '' and cc.get_define('__ARM_NEON') != '',
  error_message: 'the target is neither x86-64 nor little-endian AArch64 with NEON',
).allowed()

# The CPU paths besides the portable one, by their identifiers in simd/cpu_paths.h.
cpu_paths = {
  'simd128': {'is_built': has_simd128, 'args': simd128_args},
  'x86_64_v3': {'is_built': has_v3, 'args': v3_args},
  'avx512': {'is_built': has_avx512, 'args': avx512_args},
}

path_table_args = []
foreach id, path : cpu_paths
  path_table_args += path['is_built'] ? '-DMBL_HAVE_' + id.to_upper() : []
endforeach
library_args += path_table_args

path_objects = []
foreach id, path : cpu_paths
  if path['is_built']
    path_objects += static_library(
      'path_' + id,
      per_path_sources,
      c_args: library_args + path['args'] + ['-DMBL_COMPILING_' + id.to_upper()],
      include_directories: library_includes,
      gnu_symbol_visibility: 'hidden',
      pic: true,
    ).extract_all_objects(recursive: false)
  endif
endforeach

# The tests need the static library even where it is not installed. Its objects also make the shared
# one, so the sources are compiled once.
installed_kinds = get_option('default_library')
static_marbles = static_library(
  'marbles',
  library_sources,
  per_path_sources,
  objects: path_objects,
  c_args: library_args,
  include_directories: library_includes,
  gnu_symbol_visibility: 'hidden',
  pic: installed_kinds != 'static' or get_option('b_staticpic'),
  install: installed_kinds != 'shared',
)
libmarbles = static_marbles

has_shared_library = installed_kinds != 'static'
if has_shared_library
  version_script = meson.current_source_dir() / 'marbles.map'
  if host_machine.system() == 'windows'
    # Not every linker there reads a version script, so a .def file lists the same names.
    exports = []
    foreach word : import('fs').read(version_script).split()
      exports += word.startswith('marbles_') ? word.strip(';') : []
    endforeach
    export_options = {
      'vs_module_defs': configure_file(
        input: 'marbles.def.in',
        output: 'marbles.def',
        configuration: {'EXPORTS': '\n'.join(exports)},
      ),
      # Otherwise one call to a helper such as __popcountdi2 would make the DLL need libgcc's.
      'link_args': cc.get_supported_link_arguments('-static-libgcc'),
    }
  elif host_machine.system() == 'darwin'
    # Its linker has no versions of symbols, and exports what is visible.
    export_options = {}
  else
    export_options = {
      'link_args': cc.get_supported_link_arguments(
        '-Wl,--version-script=' + version_script,
        '-Wl,-Bsymbolic-functions',
      ),
      'link_depends': version_script,
    }
  endif
  libmarbles = shared_library(
    'marbles',
    objects: static_marbles.extract_all_objects(recursive: true),
    version: meson.project_version(),
    install: true,
    kwargs: export_options,
  )
endif

# For translators. The Python package has it too.
template_recipe = {
  'output': 'libmarbles.pot',
  'command': [find_program('python3'), files('../scripts/template')],
  'capture': true,
  'depend_files': library_sources,
  'install': true,
}
gettext_template = custom_target(
  'template',
  install_dir: get_option('datadir') / 'marbles',
  install_tag: 'devel',
  kwargs: template_recipe,
)

marbles_dep = declare_dependency(include_directories: public_includes, link_with: libmarbles)
meson.override_dependency('marbles', marbles_dep)

# For tests, which choose a CPU path through hidden functions.
marbles_internal_dep = declare_dependency(
  include_directories: library_includes,
  compile_args: vector_args + path_table_args,
  link_with: static_marbles,
)
