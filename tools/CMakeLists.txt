add_library(outflank_tool_settings INTERFACE)
target_include_directories(outflank_tool_settings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(outflank_tool_settings INTERFACE OUTFLANK_VERSION="${PROJECT_VERSION}")
target_link_libraries(outflank_tool_settings INTERFACE outflank_lib)

# These hide CLI11, which takes a long time to compile and optimise, and runs once.
file(GLOB command_line cli/command.cpp cli/help.cpp cli/program.cpp)
add_library(outflank_command_line OBJECT)
outflank_add_sources(outflank_command_line ${command_line})
target_compile_options(outflank_command_line PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)
target_link_libraries(outflank_command_line PRIVATE outflank_tool_settings CLI11::CLI11)

# What the tools share, as a library for the tests too.
set(system ${PROJECT_SOURCE_DIR}/lib/outflank/system)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp dialogue/*.cpp event/*.cpp protocol/*.cpp server/*.cpp)
list(REMOVE_ITEM sources ${command_line})
add_library(outflank_tools STATIC $<TARGET_OBJECTS:outflank_command_line>)
outflank_add_sources(outflank_tools ${sources} ${system}/browser.cpp ${system}/signals.cpp ${system}/terminal.cpp)
outflank_optimise_lightly(outflank_tools)
target_link_libraries(outflank_tools PUBLIC outflank_tool_settings PRIVATE ${EDIT_LIBRARY} ${MICROHTTPD_LIBRARY})

file(GLOB sources CONFIGURE_DEPENDS main.cpp commands/*.cpp)
add_executable(outflank)
outflank_add_sources(outflank ${sources})
outflank_optimise_lightly(outflank)
target_link_libraries(outflank PRIVATE outflank_tools)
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

add_executable(outflank-curate curate/main.cpp)
target_link_libraries(outflank-curate PRIVATE outflank_lib)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS train/*.cpp)
add_executable(outflank-train)
outflank_add_sources(outflank-train ${sources})
set_source_files_properties(train/main.cpp PROPERTIES COMPILE_OPTIONS -O1)
# The trainer is not installed, so its arithmetic may use all that this machine has. A fit is then seven times as fast.
set_source_files_properties(train/human/human_trainer.cpp train/network/network_fit.cpp train/network/row_table.cpp PROPERTIES COMPILE_OPTIONS
  "-march=native;-fno-math-errno;-fno-trapping-math;-ffp-contract=fast;-Wno-psabi")
target_link_libraries(outflank-train PRIVATE outflank_tool_settings CLI11::CLI11)
