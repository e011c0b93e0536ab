# A C library of a few files and one header, which has no CMake build of its own.
cmake_minimum_required(VERSION 3.25)
project(small C)

list(TRANSFORM FILES PREPEND "${SOURCE}/")
add_library(${NAME} STATIC ${FILES})
target_compile_definitions(${NAME} PRIVATE ${DEFINITIONS})
install(TARGETS ${NAME})
install(FILES "${SOURCE}/${HEADER}" TYPE INCLUDE)
