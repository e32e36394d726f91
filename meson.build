project(
  'tablehlo',
  'c',
  version: '0.1.0',
  license: 'Apache-2.0',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release', 'default_library=static'],
)

if host_machine.endian() != 'little'
  error('TableHLO stores elements in little-endian order')
endif

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
  # Results must not depend on whether the compiler fuses a multiply with an add.
  '-ffp-contract=off',
  '-fno-math-errno',
  language: 'c',
)

subdir('generated')

# Stops the build if generated/ is older than the table.
fresh = custom_target(
  output: 'fresh.h',
  command: [find_program('python3'), '-B', '-m', 'generator.freshness', '@OUTPUT@'],
  env: {'PYTHONPATH': meson.project_source_root()},
  build_always_stale: true,
)

public_headers = include_directories('runtime/include', 'generated/include')
headers = [public_headers, include_directories('runtime', 'generated')]
dependencies = [cc.find_library('m', required: false), dependency('threads')]

# Only the tuned kernels gain from -O3.
modest = get_option('optimization') == '3' ? ['optimization=2'] : []

core_sources = []
foreach folder : ['base', 'ir', 'rules', 'builder', 'text', 'text_directives', 'kernels', 'exec', 'exec_plan']
  core_sources += sources.get(folder, [])
endforeach
parts = [
  static_library(
    'core',
    core_sources,
    fresh,
    include_directories: headers,
    c_args: '-DTHLO_VERSION="@0@"'.format(meson.project_version()),
    override_options: modest,
  ),
]

# Each adds to `parts`, and to `dependencies` and `cli_dependencies` what it needs.
cli_dependencies = []
subdir('runtime/kernels/fast')
subdir('runtime/kernels/lapack')
subdir('runtime/grid')

library = library('tablehlo', link_whole: parts, dependencies: dependencies)
tablehlo = declare_dependency(
  link_with: library,
  include_directories: public_headers,
  dependencies: dependencies,
)

executable(
  'tablehlo',
  sources['cli'],
  include_directories: include_directories('runtime'),
  dependencies: [tablehlo, cli_dependencies],
)

criterion = dependency('criterion', required: get_option('tests'))
if criterion.found()
  c_tests = executable(
    'c_tests',
    sources['tests'],
    include_directories: [headers, include_directories('tests')],
    dependencies: [tablehlo, criterion],
    override_options: ['optimization=0'],
    build_by_default: false,
  )
  test('c_tests', c_tests, timeout: 300)
endif
