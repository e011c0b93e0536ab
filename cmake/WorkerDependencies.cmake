# In place of Dependencies.cmake, for KERNELSCOPE_WITHOUT_QT. Only headers and an OpenCL loader to link to are needed.
# Their CMake packages would name /usr/include, and so bring this system's glibc into a build for an older one.
find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)

function(kernelscope_headers name header)
    string(MAKE_C_IDENTIFIER "${name}_INCLUDE_DIR" folder)
    find_path(${folder} ${header} REQUIRED)
    add_library(${name} INTERFACE IMPORTED)
    target_include_directories(${name} INTERFACE "${${folder}}")
endfunction()

kernelscope_headers(Imath Imath/half.h)
kernelscope_headers(tl::expected tl/expected.hpp)
kernelscope_headers(tsl::robin_map tsl/robin_map.h)
