# A project that uses an installed libmarbles.
cmake_minimum_required(VERSION 3.14)
project(client C)

set(WANTED 1.1 CACHE STRING "The version to ask for")
find_package(marbles ${WANTED} REQUIRED)
# A second search, as by another part of a large project, does no harm.
find_package(marbles REQUIRED)

set(example ${CMAKE_CURRENT_SOURCE_DIR}/../../../examples/minimal.c)
add_executable(default_client ${example})
target_link_libraries(default_client PRIVATE marbles::marbles)

if(TARGET marbles::static)
  add_executable(static_client ${example})
  target_link_libraries(static_client PRIVATE marbles::static)
endif()
