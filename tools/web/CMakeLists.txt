# The static site. Every file of it is in site/.
set(site ${PROJECT_BINARY_DIR}/site)
target_sources(outflank_lib PRIVATE no_packed_files.cpp)
# The search recurses with whole lists of moves on the stack.
add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
# A higher level would run Binaryen, and the version that conda-forge installs is too old for that.
add_link_options(-O1 -Wno-version-check)

add_link_options(-Wl,--strip-debug,--compress-relocations)

add_library(outflank_packing STATIC packing/coder.cpp packing/packing.cpp)
target_include_directories(outflank_packing PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(outflank_packing PUBLIC outflank_lib)

# The programs that run in Node have the large files inside them, as a native one does.
set(data ${PROJECT_SOURCE_DIR}/data)
add_library(outflank_large_files OBJECT ${PROJECT_SOURCE_DIR}/lib/outflank/built_in_large.cpp)
target_include_directories(outflank_large_files PRIVATE ${PROJECT_SOURCE_DIR}/lib)
outflank_embed(built_in_large.cpp ${data}/*network.bin ${data}/human.bin ${data}/openings.book)

add_executable(outflank-pack packing/main.cpp)
target_link_libraries(outflank-pack PRIVATE outflank_large_files outflank_packing)
target_link_options(outflank-pack PRIVATE -sNODERAWFS)
set(packed network.bin human.bin book.bin anti-header.bin anti-network.bin)
list(TRANSFORM packed PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
add_custom_command(OUTPUT ${packed} COMMAND outflank-pack ${CMAKE_CURRENT_BINARY_DIR} DEPENDS outflank-pack VERBATIM)

add_executable(outflank-web downloads.cpp entry.cpp)
outflank_optimise_lightly(outflank-web)
target_link_libraries(outflank-web PRIVATE outflank_packing embind)
target_link_options(outflank-web PRIVATE -sEXPORT_ES6 -sENVIRONMENT=worker,node -sEXPORTED_RUNTIME_METHODS=FS)
set_target_properties(outflank-web PROPERTIES OUTPUT_NAME engine SUFFIX .mjs)

set(copied worker.js offline.js manifest.json icon.svg ${packed})
add_custom_command(OUTPUT ${site}/index.html
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} assemble.mjs ${PROJECT_BINARY_DIR} ${site} ${copied}
  DEPENDS outflank-web assemble.mjs ${copied} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
add_custom_target(site ALL DEPENDS ${site}/index.html)

add_executable(outflank-signature ${PROJECT_SOURCE_DIR}/tests/platforms/signature.cpp)
target_link_libraries(outflank-signature PRIVATE outflank_large_files outflank_lib)
