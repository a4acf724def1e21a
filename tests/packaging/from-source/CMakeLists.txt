# A project that builds libmarbles itself: from REPOSITORY if that is set, and otherwise from FOLDER.
cmake_minimum_required(VERSION 3.15)
set(LANGUAGE C CACHE STRING "The only language that this project enables")
project(client ${LANGUAGE})
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Werror)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(libmarbles GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(libmarbles)
else()
  add_subdirectory(${FOLDER} libmarbles)
endif()

foreach(source ${PROGRAMS})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE marbles::marbles)
endforeach()

if(PLUGIN)
  add_library(plugin MODULE ${PLUGIN})
  target_link_libraries(plugin PRIVATE marbles::marbles)
endif()
