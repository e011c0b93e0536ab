kernelscope_sources(sources fuzzer)
list(FILTER sources EXCLUDE REGEX "/entry\\.cpp$")
add_library(ks_fuzz_targets STATIC ${sources})
target_link_libraries(ks_fuzz_targets PUBLIC ks_core)

# Only the fuzz preset can link it, but clang-tidy still finds its compile commands.
add_executable(kernelscope-fuzz fuzzer/entry.cpp)
target_link_libraries(kernelscope-fuzz PRIVATE ks_fuzz_targets)
target_link_options(kernelscope-fuzz PRIVATE -fsanitize=fuzzer)

kernelscope_sources(sources seeder)
add_executable(make-seeds ${sources})
target_link_libraries(make-seeds PRIVATE ks_makers LibArchive Protozero)
add_dependencies(make-seeds samples)

foreach(target ks_fuzz_targets kernelscope-fuzz make-seeds)
    # Only the product's coverage should steer the search, and these compile several times faster without.
    target_compile_options(${target} PRIVATE -O0 $<$<BOOL:${KERNELSCOPE_FUZZ}>:-fno-sanitize=fuzzer-no-link>)
endforeach()

if(KERNELSCOPE_TESTS)
    add_executable(fuzz_tests kept_cases_test.cpp)
    set_target_properties(fuzz_tests PROPERTIES EXCLUDE_FROM_ALL OFF)
    target_link_libraries(fuzz_tests PRIVATE ks_fuzz_targets ks_test_support)
    target_precompile_headers(fuzz_tests REUSE_FROM ks_test_support)
    add_dependencies(fuzz_tests make-seeds)
    gtest_discover_tests(fuzz_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES LABELS fuzz)
endif()
