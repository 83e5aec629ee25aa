# The static site. Every file of it is in site/.
set(site ${PROJECT_BINARY_DIR}/site)
target_sources(outflank_lib PRIVATE no_packed_files.cpp)
# The search recurses with whole lists of moves on the stack.
add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
# A higher level would run Binaryen, and the version that conda-forge installs is too old for that.
add_link_options(-O1 -Wno-version-check)

add_executable(outflank-web entry.cpp)
target_link_libraries(outflank-web PRIVATE outflank_lib embind)
target_link_options(outflank-web PRIVATE -sEXPORT_ES6 -sENVIRONMENT=worker,node -sEXPORTED_RUNTIME_METHODS=FS)
set_target_properties(outflank-web PROPERTIES OUTPUT_NAME engine SUFFIX .mjs)

set(copied worker.js offline.js manifest.json icon.svg)
add_custom_command(OUTPUT ${site}/index.html
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} assemble.mjs ${PROJECT_BINARY_DIR} ${site} ${copied}
  DEPENDS outflank-web assemble.mjs ${copied} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
add_custom_target(site ALL DEPENDS ${site}/index.html)

add_executable(outflank-signature ${PROJECT_SOURCE_DIR}/tests/platforms/signature.cpp)
target_link_libraries(outflank-signature PRIVATE outflank_lib)
