cmake_minimum_required(VERSION 3.16)
project(tablehlo_examples C)

find_package(tablehlo 0.1 REQUIRED)
foreach(name build_and_print count_and_match reword_error run_model)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE tablehlo::tablehlo)
endforeach()
