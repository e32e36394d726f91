# The package loads this library with ctypes, so one wheel serves every version of Python.
python = import('python').find_installation(pure: false, required: for_wheel)
package_folder = for_wheel ? python.get_install_dir() / 'tablehlo' : ''

shared_module(
  'tablehlo',
  kwargs: shared_parts,
  name_suffix: 'so',
  install: for_wheel,
  install_dir: package_folder,
)

if for_wheel
  install_subdir('tablehlo', install_dir: python.get_install_dir(), exclude_directories: '__pycache__')
  # The generator reads the table, the templates and the kernels from the folder above it.
  foreach folder : ['generator', 'spec', 'templates', 'runtime']
    install_subdir(
      '../..' / folder,
      install_dir: package_folder,
      exclude_directories: ['__pycache__', 'audit/__pycache__', 'emit/__pycache__', 'emit/views/__pycache__',
                            'formulas/__pycache__', 'table/__pycache__'],
    )
  endforeach
endif
