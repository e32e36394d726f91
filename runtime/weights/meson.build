# Files of tensors. Only a compressed .npz needs zlib.
zlib = dependency('zlib', required: get_option('zlib'))
dependencies += zlib

parts += static_library(
  'weights',
  sources['weights'],
  fresh,
  include_directories: headers,
  dependencies: zlib,
  c_args: zlib.found() ? ['-DTHLO_WITH_ZLIB'] : [],
  override_options: modest,
)
