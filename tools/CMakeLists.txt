file(GLOB sources CONFIGURE_DEPENDS *.cpp cli/*.cpp dialogue/*.cpp job/*.cpp protocol/*.cpp)
add_executable(outflank)
outflank_add_sources(outflank ${sources})
# CLI11 takes a long time to optimise, and runs once.
set_source_files_properties(cli/command.cpp train/main.cpp PROPERTIES COMPILE_OPTIONS -O1)
target_include_directories(outflank PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(outflank PRIVATE OUTFLANK_VERSION="${PROJECT_VERSION}")
target_link_libraries(outflank PRIVATE outflank_lib CLI11::CLI11 Boost::serialization)
install(TARGETS outflank)

# Each tool is also a link, outflank-TOOL, beside the program.
foreach(tool IN LISTS OUTFLANK_TOOLS)
  set(link ${PROJECT_BINARY_DIR}/outflank-${tool})
  file(CREATE_LINK outflank ${link} SYMBOLIC)
  install(FILES ${link} TYPE BIN)
endforeach()

# bash and fish load a completion by the name of the program, so each name gets the script.
string(REPLACE ";" "," tool_list "${OUTFLANK_TOOLS}")
list(TRANSFORM OUTFLANK_TOOLS PREPEND outflank- OUTPUT_VARIABLE programs)
configure_file(completions/outflank.bash outflank.bash @ONLY)
configure_file(completions/outflank.fish outflank.fish @ONLY)
foreach(program outflank ${programs})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/outflank.bash RENAME ${program}
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/outflank.fish RENAME ${program}.fish
    DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endforeach()
# Debian's zsh looks in the first folder under /usr/local, and in the second under /usr.
foreach(folder site-functions vendor-completions)
  install(FILES completions/_outflank DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()

file(GLOB sources CONFIGURE_DEPENDS train/*.cpp)
add_executable(outflank-train)
outflank_add_sources(outflank-train ${sources})
target_include_directories(outflank-train PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(outflank-train PRIVATE outflank_lib CLI11::CLI11)

add_executable(outflank-fit-difficulty fit/difficulty.cpp)
target_link_libraries(outflank-fit-difficulty PRIVATE outflank_lib)
