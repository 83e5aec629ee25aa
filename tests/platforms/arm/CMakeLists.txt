# The search and its tests, for 64-bit Arm. They need no compiled library, so a cross compiler is enough.
cmake_minimum_required(VERSION 3.22)
project(OutflankOnArm LANGUAGES CXX)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
set(library ${root}/lib/outflank)
set(CMAKE_CXX_STANDARD 20)
include_directories(${root}/lib ${root}/tests)
add_compile_definitions(FMT_HEADER_ONLY OUTFLANK_ROOT="${root}" OUTFLANK_CATCH_VERSION=2 OUTFLANK_FIXTURES="${root}/tests/fixtures")
add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers -Wno-psabi -Wno-restrict -Wno-subobject-linkage -ffunction-sections)
# The tests' helpers can also read files of games. These tests do not, so the linker drops that part.
add_link_options(-static -Wl,--gc-sections)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

set(per_cpu midgame/midgame_search.cpp exact/exact_search.cpp exact/shallow_search.cpp target_engine.cpp)
list(TRANSFORM per_cpu PREPEND ${library}/search/)
file(GLOB_RECURSE sources ${library}/board/*.cpp ${library}/search/*.cpp)
list(REMOVE_ITEM sources ${per_cpu})
list(APPEND sources ${library}/built_in.cpp ${library}/built_in_large.cpp
  ${library}/system/container_limits.cpp ${library}/system/huge_pages.cpp ${library}/system/resources.cpp)
add_library(search STATIC ${sources})
target_compile_options(search PRIVATE -O1)

add_executable(outflank-signature ../signature.cpp)
target_link_libraries(outflank-signature search)

set(tests search/local_table_test.cpp search/midgame_test.cpp search/shared_table_test.cpp search/solver_test.cpp
  support/naive_board.cpp support/plain_network.cpp support/samples.cpp)
list(TRANSFORM tests PREPEND ${root}/tests/)
add_library(catch_main OBJECT ${root}/tests/support/catch_main.cpp)
add_executable(outflank-search-tests ${tests})
target_link_libraries(outflank-search-tests catch_main search)

foreach(cpu portable neon)
  string(TOUPPER ${cpu} upper)
  add_library(${cpu} OBJECT ${per_cpu})
  add_library(${cpu}_test OBJECT ${root}/tests/search/kernels_test.cpp)
  set_property(TARGET ${cpu} ${cpu}_test PROPERTY COMPILE_DEFINITIONS OUTFLANK_CPU=${cpu} OUTFLANK_CPU_${upper})
  target_compile_options(${cpu} PRIVATE -O3 -DNDEBUG -fno-tree-reassoc -fno-tree-slp-vectorize)
  target_sources(search PRIVATE $<TARGET_OBJECTS:${cpu}>)
  target_link_libraries(outflank-search-tests ${cpu}_test)
endforeach()
