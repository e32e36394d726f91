# The package loads this library with ctypes, so one wheel serves every version of Python. It is
# installed as pure Python, or the wheel would be tagged for the version that built it.
python = import('python').find_installation(pure: true, required: for_wheel)
package_folder = for_wheel ? python.get_install_dir() / 'tablehlo' : ''

list_exports = [python3, '-B', files('../../tools/public_api.py'), 'exports']
python_exports = custom_target(
  output: 'exports.map',
  command: [list_exports, '@OUTPUT@', header_folders, meson.current_source_dir()],
  build_always_stale: true,
)
shared_module(
  'tablehlo',
  'call.c',
  'ctrl_c.c',
  link_whole: parts,
  dependencies: dependencies,
  include_directories: public_headers,
  link_args: host_machine.system() == 'darwin' ? [] : ['-Wl,--version-script=' + python_exports.full_path()],
  link_depends: python_exports,
  name_suffix: 'so',
  install: for_wheel,
  install_dir: package_folder,
)

if for_wheel
  install_subdir(
    'tablehlo',
    install_dir: python.get_install_dir(),
    exclude_directories: '__pycache__',
    exclude_files: '_ops.py',
  )
  # In the checkout that file is a link to the checked-in one, which lacks a dialect's ops.
  configure_file(
    output: '_ops.py',
    command: ['cat', generated / 'python/ops.py'],
    capture: true,
    install: true,
    install_dir: package_folder,
    install_tag: 'python-runtime',
  )
  # The generator reads the table, the templates and the kernels from the folder above it.
  foreach folder : ['generator', 'spec', 'templates', 'runtime']
    install_subdir(
      '../..' / folder,
      install_dir: package_folder,
      exclude_directories: ['__pycache__', 'audit/__pycache__', 'emit/__pycache__', 'emit/views/__pycache__',
                            'formulas/__pycache__', 'suite/__pycache__', 'table/__pycache__'],
    )
  endforeach
endif
