project(
  'tablehlo',
  'c',
  version: '0.1.0',
  license: 'Apache-2.0',
  meson_version: '>=1.0',
  default_options: [
    'c_std=c11',
    'warning_level=2',
    'buildtype=release',
    'default_library=static',
    'pkgconfig.relocatable=true',
  ],
)

if host_machine.endian() != 'little'
  error('TableHLO stores elements in little-endian order')
endif

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
  # On macOS the line above alone hides what Linux still declares, such as lgamma_r and madvise.
  host_machine.system() == 'darwin' ? ['-D_DARWIN_C_SOURCE', '-D_REENTRANT'] : [],
  # Results must not depend on whether the compiler fuses a multiply with an add.
  '-ffp-contract=off',
  '-fno-math-errno',
  # Or position-independent code inlines no external function.
  cc.get_supported_arguments('-fno-semantic-interposition'),
  language: 'c',
)

# Each instruction set's flags. The baseline runs on any CPU, and is always built.
instruction_sets = {'baseline': []}
offered = {}
if host_machine.cpu_family() == 'x86_64'
  avx2 = ['-mavx2', '-mfma', '-mf16c', '-mbmi2']
  avx512 = ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl', '-mprefer-vector-width=512']
  offered = {'avx2': avx2, 'avx512': avx2 + avx512}
  units = 'void f(void) { __asm__("tilerelease; %{vex%} vpdpbusd %%ymm0, %%ymm0, %%ymm0" ::); }'
  if cc.compiles(units, name: 'the assembler knows VNNI and AMX')
    add_project_arguments('-DTHLO_UNITS', language: 'c')
  endif
elif host_machine.cpu_family() == 'aarch64'
  if cc.get_define('__ARM_NEON') != '' and cc.get_define('__ARM_FEATURE_FMA') != ''
    offered = {'neon': ['-DTHLO_NEON']}
  else
    add_project_arguments('-DTHLO_WITHOUT_NEON', language: 'c')
  endif
endif
foreach name, flags : offered
  if name in get_option('isas')
    instruction_sets += {name: flags}
  else
    add_project_arguments('-DTHLO_WITHOUT_' + name.to_upper(), language: 'c')
  endif
endforeach

# A build for some programs alone: its tables name only what they need, and the linker drops the rest.
is_trimmed = get_option('ops_from') != []
trimming = []
if is_trimmed
  add_project_arguments('-ffunction-sections', '-fdata-sections', '-fno-asynchronous-unwind-tables', language: 'c')
  add_project_arguments(cc.get_supported_arguments('-falign-functions=1', '-falign-jumps=1'), language: 'c')
  trimming = cc.first_supported_link_argument('-Wl,--gc-sections', '-Wl,-dead_strip')
  trimming += cc.get_supported_link_arguments('-Wl,-z,pack-relative-relocs')
endif

fs = import('fs')
# pip names its own Python, and passes the packages of an isolated build in PYTHONPATH.
python3 = find_program(get_option('wheel') ? ['python', 'python3'] : 'python3')
generator_path = environment()
generator_path.prepend('PYTHONPATH', meson.project_source_root())

# Meson looks for headers in the build folder first, so those made there hide the checked-in ones.
regenerated = meson.project_build_root() / 'generated'
if get_option('extra_ops') == '' and not is_trimmed
  if fs.exists(regenerated / 'sources.txt')
    error('This folder was built with extra_ops or ops_from. Use another, or `meson setup --wipe`.')
  endif
  generated = meson.project_source_root() / 'generated'
  subdir('generated')
else
  generated = regenerated
  choices = get_option('extra_ops') == '' ? [] : ['--extra', meson.global_source_root() / get_option('extra_ops')]
  foreach program : get_option('ops_from')
    choices += ['--ops-from', files(meson.global_source_root() / program)]
  endforeach
  made = run_command(
    [python3, '-B', '-P', '-m', 'generator', choices, '--output', generated],
    env: generator_path,
    check: false,
  )
  if made.returncode() != 0
    error('The generator failed:\n' + made.stderr())
  endif
  sources = {}
  foreach line : run_command('cat', generated / 'sources.txt', check: true).stdout().strip().split('\n')
    fields = line.split('\t')
    file = fields[1]
    if file.startswith(generated) # meson takes a file of the build folder only if it made it itself
      file = configure_file(output: file.replace(generated, 'generated').replace('/', '_'), command: ['cat', file], capture: true)
    endif
    sources += {fields[0]: sources.get(fields[0], []) + [file]}
  endforeach
  foreach input : run_command('cat', generated / 'inputs.txt', check: true).stdout().strip().split('\n')
    fs.read(input) # so that a change to it configures again
  endforeach
endif

# Stops the build if generated/ is older than the table.
fresh = custom_target(
  output: 'fresh.h',
  command: [python3, '-B', '-m', 'generator.freshness', '@OUTPUT@'],
  env: generator_path,
  build_always_stale: true,
)

public_headers = include_directories('runtime/include', 'generated/include')
headers = [public_headers, include_directories('runtime', 'generated')]
dependencies = [cc.find_library('m', required: false), dependency('threads')]
dependencies += is_trimmed ? declare_dependency(link_args: trimming) : []

# Only the tuned kernels gain from -O3.
modest_level = is_trimmed ? 's' : '2'
modest = get_option('optimization') == '3' ? ['optimization=' + modest_level] : []

core_sources = []
foreach folder : ['base', 'ir', 'rules', 'builder', 'text', 'bytecode', 'formats', 'targets', 'kernels', 'interpret', 'refine', 'plan', 'exec']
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
subdir('runtime/fast')
subdir('runtime/kernels/lapack')
subdir('runtime/weights')
subdir('runtime/grid') # last, since the MPI library links all the parts

# The Python package holds just enough of the project to build this, for the audit of a dialect.
subdir('generator/audit/probe')
if not fs.is_dir('packaging')
  subdir_done()
endif

# A wheel holds the commands and the Python package, and none of the files for C programs.
for_wheel = get_option('wheel')

archive = static_library('tablehlo', link_whole: parts, dependencies: dependencies, install: not for_wheel)
tablehlo = declare_dependency(
  link_with: archive,
  include_directories: public_headers,
  dependencies: dependencies,
)

executable(
  'tablehlo',
  sources['cli'],
  include_directories: include_directories('runtime'),
  dependencies: [tablehlo, cli_dependencies],
  build_by_default: not meson.is_subproject(),
  install: not meson.is_subproject(),
)

# What `tablehlo run --mpi` hands over to.
if mpi.found()
  executable(
    'tablehlo-mpi',
    sources['cli'],
    sources['cli_mpi'],
    c_args: '-DTHLO_WITH_MPI',
    include_directories: include_directories('runtime'),
    dependencies: [tablehlo_mpi, cli_dependencies],
    build_by_default: not meson.is_subproject(),
    install: not meson.is_subproject(),
  )
endif

# A shared library exports what the public headers declare, and nothing else.
header_folders = [meson.project_source_root() / 'runtime/include', generated / 'include']
exports = custom_target(
  output: 'exports.map',
  command: [python3, '-B', files('tools/public_api.py'), 'exports', '@OUTPUT@', header_folders],
  build_always_stale: true,
  build_by_default: false,
)
shared_parts = {
  'link_whole': parts,
  'dependencies': dependencies,
  'link_args': host_machine.system() == 'darwin' ? [] : ['-Wl,--version-script=' + exports.full_path()],
  'link_depends': exports,
}
for_others = tablehlo
if get_option('default_library') != 'static' and not for_wheel
  shared = shared_library('tablehlo', kwargs: shared_parts, version: meson.project_version(), install: true)
  if get_option('default_library') == 'shared'
    for_others = declare_dependency(link_with: shared, include_directories: public_headers)
  endif
endif
meson.override_dependency('tablehlo', for_others)

if not for_wheel
  subdir('packaging')
endif

criterion = dependency('criterion', required: get_option('tests').disable_auto_if(meson.is_subproject() or is_trimmed))
if criterion.found()
  c_tests = executable(
    'c_tests',
    sources['tests'],
    include_directories: [headers, include_directories('tests')],
    dependencies: [tablehlo, criterion],
    override_options: ['optimization=0'],
    build_by_default: false,
  )
  test('c_tests', c_tests, timeout: 2400)
endif

if meson.is_cross_build()
  subdir('tests/cross')
endif

executable('concurrent_runs', 'tests/threads/concurrent_runs.c', dependencies: tablehlo, build_by_default: false)

if for_wheel or criterion.found()
  subdir('bindings/python')
endif
subdir('bindings/pjrt')
