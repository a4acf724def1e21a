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

add_library(marbles lib/marbles.c lib/marbles_simd128.c lib/marbles_x86_64_v3.c lib/marbles_avx512.c)
add_library(marbles::marbles ALIAS marbles)
target_include_directories(marbles BEFORE
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE lib)
target_compile_features(marbles PRIVATE c_std_11)
target_compile_definitions(marbles PRIVATE $<$<BOOL:${MARBLES_RULES_ONLY}>:MARBLES_RULES_ONLY>)
# Each file is compiled for other instructions, so they cannot be joined.
set_target_properties(marbles PROPERTIES DEFINE_SYMBOL MARBLES_BUILDING_SHARED UNITY_BUILD OFF)

# So that the static library can go into a plug-in.
if(NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
  set_target_properties(marbles PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

# Without a build type CMake does not optimise, and the kernels would be very slow.
if(NOT CMAKE_C_FLAGS MATCHES "(^| )[-/]O")
  target_compile_options(marbles PRIVATE $<$<CONFIG:>:-O2>)
endif()

# A pragma cannot silence gcc's note about passing wide vectors.
target_compile_options(marbles PRIVATE $<$<C_COMPILER_ID:GNU>:-Wno-psabi>)
