set(search ${CMAKE_CURRENT_SOURCE_DIR}/outflank/search)
set(per_cpu ${search}/midgame/midgame_search.cpp ${search}/exact/exact_search.cpp
  ${search}/exact/shallow_search.cpp ${search}/target_engine.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS outflank/*.cpp)
list(REMOVE_ITEM sources ${per_cpu})
# These concern a whole process, so they are built into the tools.
list(FILTER sources EXCLUDE REGEX "/system/(browser|signals|terminal)\\.cpp$")
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/(input/packed|built_in_large)\\.cpp$")  # tools/web has what stands in for them.
endif()

# A program may link the library into a shared object. Calls within it stay direct.
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()

# The time of these folders goes into the calls that they make, so they are optimised lightly.
set(light_folders "/lib/outflank/(analysis|collection|live|play|puzzles|render|store|system|tournament|words)/")
if(EMSCRIPTEN)
  # A browser reads few games at a time, so there the size of these counts for more than their speed.
  string(APPEND light_folders "|/lib/outflank/(archive|batch|openings|records|validate)/")
endif()
set(light_sources ${sources})
list(FILTER light_sources INCLUDE REGEX ${light_folders})
list(FILTER sources EXCLUDE REGEX ${light_folders})

add_library(outflank_light OBJECT)
outflank_add_sources(outflank_light ${light_sources})
outflank_optimise_lightly(outflank_light)
add_library(outflank_lib STATIC $<TARGET_OBJECTS:outflank_light>)
outflank_add_sources(outflank_lib ${sources})
# Parsing these would take a quarter of each unit's time. The linter checks the units without them.
set(usual_headers <algorithm> <atomic> <chrono> <cmath> <filesystem> <functional> <map> <mutex> <optional> <set> <span>
  <sstream> <unordered_map> <variant> <vector> <fmt/format.h>)
target_precompile_headers(outflank_lib PRIVATE ${usual_headers})
target_precompile_headers(outflank_light PRIVATE ${usual_headers} <nlohmann/json.hpp>)
set_target_properties(outflank_lib PROPERTIES OUTPUT_NAME outflank EXPORT_NAME outflank)
target_compile_features(outflank_lib PUBLIC cxx_std_20)
target_include_directories(outflank_lib PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(outflank_lib PUBLIC fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> Threads::Threads
  PRIVATE LibArchive::LibArchive ZLIB::ZLIB Iconv::Iconv SQLite::SQLite3 Boost::serialization ${UTF8PROC_LIBRARY} ${CSV_LIBRARY})
target_include_directories(outflank_lib SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
  set_property(TARGET outflank_light PROPERTY ${property} $<TARGET_PROPERTY:outflank_lib,${property}>)
endforeach()
target_link_libraries(outflank_light PRIVATE fmt::fmt nlohmann_json::nlohmann_json Boost::serialization)

# Declares the files of the project that `source` compiles in; see outflank/embed.hpp.
function(outflank_embed source)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set_source_files_properties(${PROJECT_SOURCE_DIR}/lib/outflank/${source} PROPERTIES
    COMPILE_DEFINITIONS "OUTFLANK_ROOT=\"${PROJECT_SOURCE_DIR}\"" OBJECT_DEPENDS "${files}")
endfunction()

set(data ${PROJECT_SOURCE_DIR}/data)
outflank_embed(built_in.cpp ${data}/*ordering.bin ${data}/openings.txt ${data}/*.deck)
outflank_embed(built_in_large.cpp ${data}/*network.bin ${data}/human.bin ${data}/openings.book)
outflank_embed(puzzles/course/lesson_text.cpp ${data}/lessons.txt)

set(page ${CMAKE_CURRENT_SOURCE_DIR}/outflank/render/page)
outflank_embed(render/page.cpp ${page}/*.css ${page}/*/*)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS RELATIVE ${page} ${page}/*.js ${page}/*.css)
foreach(file IN LISTS page_files)
  string(MAKE_C_IDENTIFIER outflank_page_${file} symbol)
  string(APPEND page_list "OUTFLANK_PAGE_FILE(${symbol}, \"${file}\")\n")
endforeach()
file(CONFIGURE OUTPUT page_files.inc CONTENT "${page_list}")
target_include_directories(outflank_lib PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# Alone, it compiles in moments after a change to the page.
set_source_files_properties(outflank/render/page.cpp PROPERTIES UNITY_GROUP page)

# The catalogues are compiled into this folder, and embedded from there.
find_program(MSGFMT_PROGRAM msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${data}/translations/*.po)
foreach(translation IN LISTS translations)
  cmake_path(GET translation STEM code)
  set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${code}.mo)
  add_custom_command(OUTPUT ${catalogue} COMMAND ${MSGFMT_PROGRAM} --no-hash -o ${catalogue} ${translation} DEPENDS ${translation})
  list(APPEND catalogues ${catalogue})
  string(APPEND catalogue_list "OUTFLANK_CATALOGUE(${code})\n")
endforeach()
file(CONFIGURE OUTPUT catalogues.inc CONTENT "${catalogue_list}")
set_source_files_properties(outflank/words/language.cpp PROPERTIES
  COMPILE_DEFINITIONS "OUTFLANK_ROOT=\"${CMAKE_CURRENT_BINARY_DIR}\"" OBJECT_DEPENDS "${catalogues}")

# The tuned search is compiled once for each instruction set. There are no -m flags here on
# purpose: outflank/search/kernels/target.hpp says why.
set(cpus portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  list(APPEND cpus avx2 avx512)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64|ARM64")
  list(APPEND cpus neon)
endif()
set(OUTFLANK_CPUS ${cpus} PARENT_SCOPE)

# Makes `target` compile its sources for the instruction set `cpu`.
function(outflank_compile_for_cpu target cpu)
  string(TOUPPER ${cpu} upper)
  target_compile_definitions(${target} PRIVATE OUTFLANK_CPU=${cpu} OUTFLANK_CPU_${upper})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/lib)
  # Vectors are passed only between functions of one instruction set.
  target_compile_options(${target} PRIVATE -Wno-psabi)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC would chain sums that are written to run in parallel, and pack a board's two words into a
    # vector by way of memory, which stalls.
    target_compile_options(${target} PRIVATE -fno-tree-reassoc -fno-tree-slp-vectorize)
    if(cpu MATCHES avx)
      # Skylake and its kin cannot cache a jump that crosses such a boundary.
      target_compile_options(${target} PRIVATE -Wa,-mbranches-within-32B-boundaries)
    endif()
  endif()
endfunction()

foreach(cpu IN LISTS cpus)
  add_library(outflank_${cpu} OBJECT)
  outflank_add_sources(outflank_${cpu} ${per_cpu})
  outflank_compile_for_cpu(outflank_${cpu} ${cpu})
  if(OUTFLANK_SANITIZE AND NOT cpu STREQUAL portable)
    target_compile_options(outflank_${cpu} PRIVATE -O2)  # The tests spend most of their time here.
  endif()
  target_sources(outflank_lib PRIVATE $<TARGET_OBJECTS:outflank_${cpu}>)
endforeach()

if(EMSCRIPTEN)
  return()
endif()

# The headers that outflank-architecture(7) offers are installed, with those that they include.
set(wanted analysis/analyze analysis/explain openings/book openings/names puzzles/deck puzzles/mine puzzles/task
  records/obf records/read records/write search/solver validate/validate)
while(wanted)
  list(POP_FRONT wanted header)
  if(header IN_LIST installed)
    continue()
  endif()
  list(APPEND installed ${header})
  cmake_path(GET header PARENT_PATH folder)
  install(FILES outflank/${header}.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/outflank/${folder})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS outflank/${header}.hpp)
  file(STRINGS outflank/${header}.hpp included REGEX "^#include \"outflank/")
  list(TRANSFORM included REPLACE ".*\"outflank/(.*)\\.hpp\".*" "\\1")
  list(APPEND wanted ${included})
endwhile()

include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Outflank)
configure_package_config_file(OutflankConfig.cmake.in OutflankConfig.cmake INSTALL_DESTINATION ${package})
write_basic_package_version_file(OutflankConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS outflank_lib EXPORT OutflankTargets)
install(EXPORT OutflankTargets NAMESPACE Outflank:: DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/OutflankConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/OutflankConfigVersion.cmake
  DESTINATION ${package})
