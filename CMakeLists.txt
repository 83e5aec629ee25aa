cmake_minimum_required(VERSION 3.22)
project(Outflank VERSION 0.1.0 DESCRIPTION "A command-line toolkit for Reversi" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(OUTFLANK_UNITY "Compile each folder as one unit, which is several times quicker" ON)
option(OUTFLANK_WERROR "Treat compiler warnings as errors" OFF)
set(OUTFLANK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # It misfires on "text" + std::string.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND OUTFLANK_UNITY)
  add_compile_options(-Wno-subobject-linkage)  # It takes a source inside a unit for a header.
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  add_compile_options(-fconstexpr-steps=20000000)  # The search's tables are made at compile time.
endif()
if(OUTFLANK_WERROR)
  add_compile_options(-Werror)
endif()
if(OUTFLANK_SANITIZE)
  add_compile_options(-fsanitize=${OUTFLANK_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${OUTFLANK_SANITIZE})
  if(OUTFLANK_SANITIZE MATCHES fuzzer)
    add_compile_options(-fno-sanitize-coverage=trace-cmp)  # It would take a fifth of the time.
  endif()
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    add_compile_options(-fno-sanitize=function)  # Clang 14 cannot compile coroutines with it.
  else()
    add_compile_options(-Wno-maybe-uninitialized)  # It misfires on std::regex.
  endif()
endif()

set(CMAKE_INSTALL_DOCDIR share/doc/outflank CACHE PATH "Where the README goes")
include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost CONFIG REQUIRED COMPONENTS serialization)
find_package(LibArchive REQUIRED)
find_library(EDIT_LIBRARY edit REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# Adds sources to a target. Those of one folder may share a unit, so even the names that they keep
# to themselves must differ.
function(outflank_add_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${OUTFLANK_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

set(OUTFLANK_TOOLS validate replay convert solve analyze generate puzzles drill play engine index explore bench)

add_subdirectory(lib)
add_subdirectory(tools)
add_subdirectory(man)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

install(FILES README.md TYPE DOC)
install(DIRECTORY data/samples DESTINATION ${CMAKE_INSTALL_DATADIR}/outflank)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME outflank)
set(CPACK_PACKAGE_CONTACT "The Outflank project")
set(CPACK_PACKAGE_DESCRIPTION "Validates, solves and explains games, and makes puzzles from them.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libboost-serialization-dev, libarchive-dev")
include(CPack)
