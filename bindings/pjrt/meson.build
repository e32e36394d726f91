# The PJRT plugin holds its own copy of the library, and sees only the public headers.
export_list = files('exports.map')
only_entry = (
  host_machine.system() == 'darwin' ? '-Wl,-exported_symbol,_GetPjrtApi'
  : '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map'
)

shared_module(
  'pjrt_tablehlo',
  files(
    'assignment.c',
    'buffers.c',
    'client.c',
    'elements.c',
    'errors.c',
    'events.c',
    'executable.c',
    'execute.c',
    'host_callbacks.c',
    'plugin.c',
    'ports.c',
    'propagation.c',
    'protobuf.c',
    'shardings.c',
    'transfers.c',
  ),
  dependencies: tablehlo,
  link_args: only_entry,
  link_depends: export_list,
  name_suffix: 'so',
  override_options: modest,
  build_by_default: not meson.is_subproject(),
  install: not meson.is_subproject(),
  install_dir: for_wheel ? package_folder : get_option('libdir'),
)
