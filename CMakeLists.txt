# Gives marbles::marbles to add_subdirectory and FetchContent. Meson builds and installs the rest of
# the project.
cmake_minimum_required(VERSION 3.15...3.31)
project(libmarbles LANGUAGES C)

if(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang|IntelLLVM")
  message(FATAL_ERROR "libmarbles needs gcc or clang, and this C compiler is ${CMAKE_C_COMPILER_ID}. "
    "With Visual Studio, add its Clang tools, and configure a new build folder with -T ClangCL, "
    "or for Ninja with -DCMAKE_C_COMPILER=clang-cl -DCMAKE_CXX_COMPILER=clang-cl.")
endif()

option(MARBLES_RULES_ONLY "Leave out the records, the bot and the learning code" OFF)

add_library(libmarbles
  lib/marbles.c lib/marbles_simd128.c lib/marbles_x86_64_v3.c lib/marbles_avx512.c)
add_library(marbles::marbles ALIAS libmarbles)
target_include_directories(libmarbles BEFORE
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE lib)
target_compile_features(libmarbles PRIVATE c_std_11)
target_compile_definitions(libmarbles PRIVATE $<$<BOOL:${MARBLES_RULES_ONLY}>:MARBLES_RULES_ONLY>)
set_target_properties(libmarbles PROPERTIES
  OUTPUT_NAME marbles
  EXPORT_NAME marbles
  DEFINE_SYMBOL MARBLES_BUILDING_SHARED
  UNITY_BUILD OFF) # Each file is compiled for other instructions.

# .NET looks for marbles.dll, which MinGW would call libmarbles.dll.
if(WIN32 AND BUILD_SHARED_LIBS)
  set_target_properties(libmarbles PROPERTIES PREFIX "")
endif()

# So that the static library can go into a plug-in.
if(NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
  set_target_properties(libmarbles PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

# Without a build type CMake does not optimise, and the kernels would be very slow.
if(NOT CMAKE_C_FLAGS MATCHES "(^| )[-/]O")
  target_compile_options(libmarbles PRIVATE $<$<CONFIG:>:-O2>)
endif()

# A plug-in that hides its own symbols should not export those of the static library.
if(NOT BUILD_SHARED_LIBS AND "${CMAKE_C_VISIBILITY_PRESET}${CMAKE_CXX_VISIBILITY_PRESET}" MATCHES hidden)
  target_compile_definitions(libmarbles PRIVATE MARBLES_BUILDING_HIDDEN)
endif()

# The parent's choice of warnings, perhaps as errors, is meant for its own code.
target_compile_options(libmarbles PRIVATE -w -Wno-psabi)
