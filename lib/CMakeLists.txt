add_library(outflank_lib STATIC
  outflank/analysis/analyze.cpp
  outflank/analysis/concepts.cpp
  outflank/analysis/grade.cpp
  outflank/analysis/notes.cpp
  outflank/analysis/report.cpp
  outflank/board/position.cpp
  outflank/board/rules.cpp
  outflank/board/square.cpp
  outflank/board/stability.cpp
  outflank/board/symmetry.cpp
  outflank/puzzles/generator.cpp
  outflank/puzzles/mining.cpp
  outflank/puzzles/puzzle.cpp
  outflank/records/byte_stream.cpp
  outflank/records/encoding.cpp
  outflank/records/format.cpp
  outflank/records/formats/pgn.cpp
  outflank/records/formats/transcript.cpp
  outflank/records/formats/wthor.cpp
  outflank/records/formats/wthor_layout.cpp
  outflank/records/inputs.cpp
  outflank/records/move_text.cpp
  outflank/records/notation.cpp
  outflank/records/obf.cpp
  outflank/records/replay.cpp
  outflank/records/text_stream.cpp
  outflank/records/words.cpp
  outflank/render/analysis_text.cpp
  outflank/render/board_text.cpp
  outflank/render/json.cpp
  outflank/render/puzzle_text.cpp
  outflank/render/solution_text.cpp
  outflank/render/text.cpp
  outflank/render/verdict_text.cpp
  outflank/search/cpu.cpp
  outflank/search/general_prover.cpp
  outflank/search/proof.cpp
  outflank/search/solver.cpp
  outflank/search/tuned/crew.cpp
  outflank/search/tuned/engine.cpp
  outflank/search/tuned/huge_pages.cpp
  outflank/search/tuned/lines.cpp
  outflank/search/tuned/patterns.cpp
  outflank/search/tuned/shared_table.cpp
  outflank/search/tuned/weights.cpp
  outflank/store/atomic_file.cpp
  outflank/validate/result_check.cpp
  outflank/validate/verdict.cpp
)
set_target_properties(outflank_lib PROPERTIES OUTPUT_NAME outflank)
target_include_directories(outflank_lib PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(outflank_lib PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)

set(data ${PROJECT_SOURCE_DIR}/data)
set_source_files_properties(outflank/search/tuned/weights.cpp PROPERTIES
  COMPILE_DEFINITIONS "OUTFLANK_DATA_DIR=\"${data}\""
  OBJECT_DEPENDS "${data}/evaluation.bin;${data}/ordering.bin")

# The tuned search is compiled once for each instruction set. There are no -m flags here on
# purpose: outflank/search/tuned/target.hpp says why.
set(cpus portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  list(APPEND cpus avx2 avx512)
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
    if(NOT cpu STREQUAL portable)
      # Skylake and its kin cannot cache a jump that crosses such a boundary.
      target_compile_options(${target} PRIVATE -Wa,-mbranches-within-32B-boundaries)
    endif()
  endif()
endfunction()

foreach(cpu IN LISTS cpus)
  add_library(outflank_${cpu} OBJECT
    outflank/search/tuned/estimate_search.cpp
    outflank/search/tuned/exact_search.cpp
    outflank/search/tuned/target_engine.cpp
  )
  outflank_compile_for_cpu(outflank_${cpu} ${cpu})
  target_sources(outflank_lib PRIVATE $<TARGET_OBJECTS:outflank_${cpu}>)
endforeach()
