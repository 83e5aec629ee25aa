find_package(Catch2 REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER sources EXCLUDE REGEX "/(kernels_test|catch_main|fuzzer_main|example|jobs|explanations|signature)\\.cpp$")
if(OUTFLANK_SANITIZE STREQUAL thread)
  # The others would take long to compile, and are not run.
  list(FILTER sources INCLUDE REGEX "/(support/.*|(book|collection|generator|jobs|live_board|query|shared_table|solver)_test)\\.cpp$")
endif()
add_executable(outflank-tests)
outflank_add_sources(outflank-tests ${sources})

add_library(outflank_test_support INTERFACE)
target_include_directories(outflank_test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(outflank_test_support INTERFACE
  OUTFLANK_CATCH_VERSION=${Catch2_VERSION_MAJOR} OUTFLANK_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
  OUTFLANK_FUZZ_SEEDS="${CMAKE_CURRENT_BINARY_DIR}/fuzz-seeds")
target_link_libraries(outflank_test_support INTERFACE outflank_tools Catch2::Catch2)
# The tests spend their time in the library, and compile much faster this way. But the linker takes
# their copies of inline functions, which under a sanitizer would be too slow.
if(NOT OUTFLANK_SANITIZE)
  target_compile_options(outflank_test_support INTERFACE -O0)
  # This one has copies of the network's inner loops, through which every search would go.
  set_source_files_properties(search/kernels_test.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

target_link_libraries(outflank-tests PRIVATE outflank_test_support)
if(Catch2_VERSION_MAJOR LESS 3)
  # It takes long to compile, and is not ours to check. Linked last, it lends no code to the rest.
  add_library(catch_main STATIC support/catch_main.cpp)
  target_compile_options(catch_main PRIVATE -O0 -fno-sanitize=all)
  target_link_libraries(catch_main PRIVATE Catch2::Catch2)
  target_link_libraries(outflank-tests PRIVATE outflank_lib catch_main)
else()
  target_link_libraries(outflank-tests PRIVATE Catch2::Catch2WithMain)
endif()

foreach(cpu IN LISTS OUTFLANK_CPUS)
  add_library(kernels_test_${cpu} OBJECT search/kernels_test.cpp)
  outflank_compile_for_cpu(kernels_test_${cpu} ${cpu})
  target_link_libraries(kernels_test_${cpu} PRIVATE outflank_test_support)
  target_link_libraries(outflank-tests PRIVATE kernels_test_${cpu})
endforeach()

add_executable(outflank-signature platforms/signature.cpp)
target_link_libraries(outflank-signature PRIVATE outflank_lib)

add_executable(outflank-explanations benchmarks/explanations.cpp)
target_link_libraries(outflank-explanations PRIVATE outflank_lib)

# These are built by other means, and compiled here so that warnings and lint reach them.
add_library(outflank_outsiders OBJECT fuzz/fuzzer_main.cpp package/example.cpp package/jobs.cpp
  ../tools/web/packing/coder.cpp ../tools/web/packing/main.cpp ../tools/web/packing/packing.cpp)
target_link_libraries(outflank_outsiders PRIVATE outflank_test_support)
if(OUTFLANK_SANITIZE MATCHES fuzzer)
  add_executable(outflank-fuzz fuzz/fuzzer_main.cpp fuzz/targets.cpp)
  target_include_directories(outflank-fuzz PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(outflank-fuzz PRIVATE outflank_tools)
  target_link_options(outflank-fuzz PRIVATE -fsanitize=fuzzer)
endif()

# Runs the tests of the tools in `script`, which is a path within cli/.
function(outflank_add_cli_test script)
  cmake_path(GET script STEM name)
  string(REPLACE test_ cli- test ${name})
  add_test(NAME ${test} COMMAND Python3::Interpreter -B -m unittest ${script}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(${test} PROPERTIES
    ENVIRONMENT "OUTFLANK=$<TARGET_FILE:outflank>;OUTFLANK_SANITIZE=${OUTFLANK_SANITIZE}")
  if(NOT OUTFLANK_SANITIZE)
    # Python ends with these words if tests lacked what they need.
    set_tests_properties(${test} PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped")
  endif()
endfunction()

if(OUTFLANK_SANITIZE STREQUAL thread)
  add_test(NAME threads COMMAND outflank-tests "[threads]")
  outflank_add_cli_test(tools/test_engine.py)
  outflank_add_cli_test(tools/test_serve.py)
  outflank_add_cli_test(general/test_threads.py)
  return()
endif()

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli cli/test_*.py)
if(OUTFLANK_SANITIZE)
  # These spend their time in code that others cover, in a browser, or in other programs.
  set(except "~[slow]")
  list(FILTER scripts EXCLUDE REGEX "test_(book|catalogue|conventions|corpus|course|engine|install|japanese|long_jobs|manual|many_games|old_processors|threads|trainer|variants|[a-z_]+_page)\\.py")
endif()
foreach(part fuzz board records search batch openings human motifs words validate analysis play puzzles archive collection tournament render live store system)
  add_test(NAME ${part} COMMAND outflank-tests "[${part}]${except}")
endforeach()
add_test(NAME fuzz-seeds COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds.py $<TARGET_FILE:outflank> fuzz-seeds)
set_tests_properties(fuzz-seeds PROPERTIES FIXTURES_SETUP fuzz-seeds)
set_tests_properties(fuzz PROPERTIES FIXTURES_REQUIRED fuzz-seeds)
foreach(script IN LISTS scripts)
  outflank_add_cli_test(${script})
endforeach()
