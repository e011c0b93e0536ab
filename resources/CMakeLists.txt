# The binary samples are made at build time by the same writers that the tests use for their files.
kernelscope_sources(sources makers)
add_library(ks_makers STATIC ${sources})
target_link_libraries(ks_makers PUBLIC ks_core PRIVATE Protozero)
target_precompile_headers(ks_makers REUSE_FROM ks_text)

add_executable(make-samples make_samples.cpp)
target_link_libraries(make-samples PRIVATE ks_makers)
target_precompile_headers(make-samples REUSE_FROM ks_text)
set_target_properties(make-samples PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

set(folder "${PROJECT_BINARY_DIR}/share/kernelscope/samples")
file(GLOB_RECURSE written CONFIGURE_DEPENDS samples/*)
set(maker make-samples)
if(WIN32)
    # A cross-build cannot run its own.
    set(maker "${KERNELSCOPE_NATIVE_BUILD}/resources/make-samples")
endif()
add_custom_command(OUTPUT samples.stamp
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/samples" "${folder}"
    COMMAND "${maker}" "${folder}"
    COMMAND "${CMAKE_COMMAND}" -E touch samples.stamp
    DEPENDS "${maker}" ${written}
    COMMENT "Making the samples")
add_custom_target(samples ALL DEPENDS samples.stamp)
file(GLOB manual CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/docs/*")
foreach(page IN LISTS manual ITEMS README.md CONTRIBUTING.md LICENSE)
    configure_file("${PROJECT_SOURCE_DIR}/${page}" "${PROJECT_BINARY_DIR}/share/kernelscope/manual/${page}" COPYONLY)
endforeach()
configure_file(launch.schema.json "${PROJECT_BINARY_DIR}/share/kernelscope/launch.schema.json" COPYONLY)
