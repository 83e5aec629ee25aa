# Run by CPack on the finished package. CPack counts each link to the program as another copy of it,
# so the installed size is measured again here.
foreach(package IN LISTS CPACK_PACKAGE_FILES)
  set(tree ${package}.unpacked)
  execute_process(COMMAND dpkg-deb --raw-extract ${package} ${tree} COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND du -sk --apparent-size --exclude=DEBIAN ${tree} OUTPUT_VARIABLE usage)
  string(REGEX MATCH "^[0-9]+" kilobytes "${usage}")
  file(READ ${tree}/DEBIAN/control control)
  string(REGEX REPLACE "Installed-Size: [0-9]+" "Installed-Size: ${kilobytes}" control "${control}")
  file(WRITE ${tree}/DEBIAN/control "${control}")
  execute_process(COMMAND dpkg-deb --root-owner-group -Zgzip --build ${tree} ${package} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
