# What a C program needs in order to find and use the installed library.
foreach folder : header_folders
  install_subdir(folder, install_dir: get_option('includedir'), strip_directory: true)
endforeach

import('pkgconfig').generate(
  archive,
  name: 'TableHLO',
  filebase: 'tablehlo',
  description: 'Build, verify, print and run StableHLO programs',
)

cmake_folder = get_option('libdir') / 'cmake/tablehlo'
install_data('tablehloConfig.cmake', install_dir: cmake_folder)
configure_file(
  input: 'tablehloConfigVersion.cmake.in',
  output: 'tablehloConfigVersion.cmake',
  configuration: {'version': meson.project_version()},
  format: 'cmake@',
  install_dir: cmake_folder,
)

install_man('../docs/tablehlo.1')
