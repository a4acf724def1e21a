project(
  'libmarbles',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>=0.61',
  # A subproject with a default_library of its own would no longer follow its parent's.
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'] + (
    meson.is_subproject() ? [] : ['default_library=both']
  ),
)

cc = meson.get_compiler('c')
if cc.get_id() == 'msvc' or cc.get_define('__GNUC__') + cc.get_define('__clang__') == ''
  error(
    'libmarbles needs gcc or clang, and this C compiler is @0@.'.format(cc.get_id()),
    'With Visual Studio, add its Clang tools, set the environment variable CC to clang-cl,',
    'and start again with a new build folder.',
  )
endif
add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
  ),
  language: 'c',
)

if get_option('harness') == 'fuzz'
  add_project_arguments(
    '-fsanitize=fuzzer-no-link',
    '-fno-sanitize-recover=all',
    # Tracing comparisons takes most of the time, and the dictionary has the words that it would
    # find. It and the stack's depth also vary with addresses, so a seed would not repeat a run.
    '-fno-sanitize-coverage=trace-cmp,stack-depth',
    language: 'c',
  )
endif

threads_dep = dependency('threads', required: false)
maths_dep = cc.find_library('m', required: false)

subdir('include')
subdir('lib')
subdir('pkgconfig')
if get_option('python')
  subdir('bindings/python')
endif

# A project that embeds this one gets the library alone, unless it asks for more.
examples_option = get_option('examples').disable_auto_if(meson.is_subproject())
iconv_dep = dependency('iconv', required: false)
has_posix = threads_dep.found() and iconv_dep.found()
foreach name : examples_option.disabled() ? [] : ['getopt_long', 'poll']
  has_posix = has_posix and cc.has_function(name)
endforeach
build_examples = examples_option.require(
  has_posix,
  error_message: 'the programs need POSIX, which this target lacks',
).allowed()
if build_examples
  subdir('examples')
  subdir('tools')
endif

# Meson's own step needs this tool too.
if host_machine.system() == 'darwin' and has_shared_library
  install_name_tool = find_program('install_name_tool', required: false)
  if install_name_tool.found()
    meson.add_install_script(
      'scripts/name-by-rpath',
      install_name_tool,
      get_option('prefix') / get_option('libdir') / import('fs').name(libmarbles.full_path()),
      build_examples ? installed_programs : [],
      install_tag: 'runtime',
    )
  endif
endif

if not meson.is_subproject()
  subdir('training')
endif

tests_option = get_option('tests').disable_auto_if(meson.is_subproject())
build_tests = dependency('cmocka', method: 'pkg-config', required: tests_option).found()
if build_tests or get_option('harness') != 'none'
  subdir('tests')
endif

summary({'examples': build_examples, 'tests': build_tests}, bool_yn: true)
