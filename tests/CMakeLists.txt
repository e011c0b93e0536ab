include(GoogleTest)

kernelscope_sources(sources support)
list(FILTER sources EXCLUDE REGEX "/support/window/")
add_library(ks_test_support STATIC ${sources})
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(ks_test_support PUBLIC ks_makers GTest::gmock rapidcheck PRIVATE SQLite::SQLite3)
# Test code is not worth optimising, and builds in half the time without.
target_compile_options(ks_test_support PUBLIC -O0)
target_compile_definitions(ks_test_support PUBLIC KERNELSCOPE_SOURCE="${PROJECT_SOURCE_DIR}" KERNELSCOPE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
target_precompile_headers(ks_test_support PRIVATE ../cmake/pch_standard.h <gmock/gmock.h> <nlohmann/json.hpp> <rapidcheck.h>)

# Tests lie in a folder named after what they test, and there in cli/ or window/ if they drive a front end.
set(topics app artifacts base caches descriptor documents frameworks kernels os present profiles runtime tensor text workspace)
kernelscope_sources(all_tests ${topics} support/window)

function(kernelscope_tests name)
    set(sources ${all_tests})
    if(name STREQUAL "core")
        list(FILTER sources EXCLUDE REGEX "/(cli|window)/[^/]*$")
    else()
        list(FILTER sources INCLUDE REGEX "/${name}/[^/]*$")
    endif()
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE ks_test_support)
    add_dependencies(${name}_tests kernelscope-worker samples)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${name})
endfunction()

kernelscope_tests(core)
target_precompile_headers(core_tests REUSE_FROM ks_test_support)

# The other tests need Linux's tools. tools/test_windows.sh runs these under wine, and then uses the installer.
if(WIN32)
    add_executable(test-child peer/windows/child.cpp)
    add_executable(ssh peer/windows/ssh.cpp)
    target_link_libraries(test-child PRIVATE ks_base -static)
    target_link_libraries(ssh PRIVATE ks_base ws2_32 -static)
    set_target_properties(ssh PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/stand-ins")
    add_dependencies(core_tests test-child ssh)
    # GNU's linker needs many minutes for so much unoptimised code, and Debian's cross compiler ignores -fuse-ld.
    find_program(LLD_PROGRAM NAMES ld.lld-22 ld.lld)
    file(CONFIGURE OUTPUT lld.specs CONTENT "*linker:\n${LLD_PROGRAM}\n")
    target_link_options(core_tests PRIVATE -fno-use-linker-plugin "-specs=${CMAKE_CURRENT_BINARY_DIR}/lld.specs")
    return()
endif()

kernelscope_tests(cli)
target_precompile_headers(cli_tests REUSE_FROM ks_test_support)
add_dependencies(cli_tests kernelscope-cli)

if(KERNELSCOPE_GUI)
    kernelscope_tests(window)
    target_link_libraries(window_tests PRIVATE ks_window Qt6::Test)
    target_precompile_headers(window_tests PRIVATE ../cmake/pch_standard.h ../cmake/pch_widgets.h <gmock/gmock.h> <QTest>)
    add_dependencies(window_tests kernelscope kernelscope-cli)

    kernelscope_sources(sources bench)
    add_executable(kernelscope-bench ${sources})
    target_link_libraries(kernelscope-bench PRIVATE ks_window ks_makers)
    target_compile_definitions(kernelscope-bench PRIVATE KERNELSCOPE_SOURCE="${PROJECT_SOURCE_DIR}")
    target_compile_options(kernelscope-bench PRIVATE $<$<CONFIG:Release>:-O1>)
    add_dependencies(kernelscope-bench kernelscope-cli kernelscope-bare-loop)

    kernelscope_sources(sources ../tools/screenshot)
    add_executable(kernelscope-screenshot ${sources} support/window/window_driver.cpp)
    target_link_libraries(kernelscope-screenshot PRIVATE ks_window Qt6::Test)
    target_compile_definitions(kernelscope-screenshot PRIVATE KERNELSCOPE_SOURCE="${PROJECT_SOURCE_DIR}")
    target_compile_options(kernelscope-screenshot PRIVATE -O0)
    add_dependencies(kernelscope-screenshot kernelscope)

    add_executable(kernelscope-bare-loop peer/bare_loop.cpp)
    target_link_libraries(kernelscope-bare-loop PRIVATE OpenCL::OpenCL)
endif()
