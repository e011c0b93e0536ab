enable_language(RC)

find_program(ICOTOOL_PROGRAM icotool REQUIRED)
find_program(RSVG_CONVERT_PROGRAM rsvg-convert REQUIRED)
foreach(size 16 24 32 48 64 256)
    execute_process(COMMAND "${RSVG_CONVERT_PROGRAM}" --width ${size} --height ${size}
        --output "${CMAKE_CURRENT_BINARY_DIR}/${size}.png" "${PROJECT_SOURCE_DIR}/resources/icons/kernelscope.svg"
        COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND pictures --raw=${size}.png)
endforeach()
execute_process(COMMAND "${ICOTOOL_PROGRAM}" --create --output kernelscope.ico ${pictures}
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
configure_file(program.rc.in program.rc)

# Every program needs the manifest, the tests too.
add_library(ks_windows_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/program.rc")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/program.rc" PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/program.manifest")
target_link_libraries(ks_base INTERFACE $<TARGET_OBJECTS:ks_windows_resources>)
add_dependencies(ks_base ks_windows_resources)

find_file(DOT_FOR_WINDOWS dot.exe PATHS /lib/kernelscope REQUIRED)
configure_file("${DOT_FOR_WINDOWS}" "${PROJECT_BINARY_DIR}/lib/kernelscope/dot.exe" COPYONLY)

install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/kernelscope" DESTINATION lib)
install(TARGETS kernelscope kernelscope-cli kernelscope-worker DESTINATION bin)
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/kernelscope" DESTINATION share)
