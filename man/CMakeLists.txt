# Turns the manual into man pages: NAME.SECTION.md becomes NAME.SECTION.
find_program(LOWDOWN lowdown)
if(NOT LOWDOWN)
  message(STATUS "lowdown was not found, so no man pages are built")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.md)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^(.+)\\.([0-9])\\.md$" matched ${source})
  set(page ${CMAKE_MATCH_1}.${CMAKE_MATCH_2})
  add_custom_command(OUTPUT ${page}
    COMMAND ${LOWDOWN} -s -Tman --out-no-smarty -M title=${CMAKE_MATCH_1} -M section=${CMAKE_MATCH_2}
            -M "source=Outflank ${PROJECT_VERSION}" -o ${page} ${CMAKE_CURRENT_SOURCE_DIR}/${source}
    DEPENDS ${source} VERBATIM)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${CMAKE_MATCH_2})
  list(APPEND pages ${page})
endforeach()
add_custom_target(man-pages ALL DEPENDS ${pages})
