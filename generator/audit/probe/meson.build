# The audit's helper. It finds the rules' functions by name, so it exports all of the library.
executable(
  'audit_probe',
  ['formulas.c', 'judge.c', 'main.c', 'run.c'],
  include_directories: headers,
  link_whole: parts,
  dependencies: [dependencies, cc.find_library('dl', required: false)],
  export_dynamic: true,
  build_by_default: false,
)

if get_option('wheel')
  install_data(
    '../../../meson.build',
    '../../../meson_options.txt',
    install_dir: import('python').find_installation(pure: true).get_install_dir() / 'tablehlo',
  )
endif
