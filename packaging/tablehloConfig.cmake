# Defines tablehlo::tablehlo from the tablehlo.pc beside it, which knows what the build links.
include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)

if(NOT TARGET tablehlo::tablehlo)
  set(_tablehlo_saved_path "$ENV{PKG_CONFIG_PATH}")
  set(ENV{PKG_CONFIG_PATH} "${CMAKE_CURRENT_LIST_DIR}/../../pkgconfig:${_tablehlo_saved_path}")
  pkg_check_modules(_tablehlo REQUIRED IMPORTED_TARGET tablehlo)
  set(ENV{PKG_CONFIG_PATH} "${_tablehlo_saved_path}")
  add_library(tablehlo::tablehlo INTERFACE IMPORTED)
  target_link_libraries(tablehlo::tablehlo INTERFACE PkgConfig::_tablehlo)
endif()
