add_executable(outflank
  analyze.cpp
  bench.cpp
  cli/command.cpp
  cli/console.cpp
  cli/each_record.cpp
  cli/options.cpp
  cli/progress.cpp
  cli/signals.cpp
  generate.cpp
  main.cpp
  puzzles.cpp
  replay.cpp
  solve.cpp
  validate.cpp
)
target_include_directories(outflank PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(outflank PRIVATE OUTFLANK_VERSION="${PROJECT_VERSION}")
target_link_libraries(outflank PRIVATE outflank_lib CLI11::CLI11)
install(TARGETS outflank)

# Each tool is also a link, outflank-TOOL, beside the program.
foreach(tool IN LISTS OUTFLANK_TOOLS)
  set(link ${PROJECT_BINARY_DIR}/outflank-${tool})
  file(CREATE_LINK outflank ${link} SYMBOLIC)
  install(FILES ${link} TYPE BIN)
endforeach()

add_executable(outflank-train
  train/evaluation_trainer.cpp
  train/least_squares.cpp
  train/main.cpp
  train/ordering_trainer.cpp
  train/proof_costs.cpp
  train/self_play.cpp
  train/workshop.cpp
)
target_include_directories(outflank-train PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(outflank-train PRIVATE outflank_lib CLI11::CLI11)
