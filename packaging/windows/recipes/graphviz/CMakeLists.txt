# dot as one program, with its own layout and the text formats alone. Graphviz's builds want plugins and many libraries.
cmake_minimum_required(VERSION 3.25)
project(graphviz C)
find_package(BISON REQUIRED)
find_package(FLEX REQUIRED)

set(made "${PROJECT_BINARY_DIR}")
bison_target(graph "${SOURCE}/lib/cgraph/grammar.y" "${made}/grammar.c" DEFINES_FILE "${made}/grammar.h" COMPILE_FLAGS "-p aag -Wnone")
flex_target(graph "${SOURCE}/lib/cgraph/scan.l" "${made}/scan.c" COMPILE_FLAGS "-i -Paag")
bison_target(label "${SOURCE}/lib/common/htmlparse.y" "${made}/htmlparse.c" DEFINES_FILE "${made}/htmlparse.h" COMPILE_FLAGS "-p html -Wnone")
execute_process(COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C sort "${SOURCE}/lib/common/color_names"
    COMMAND awk -f "${SOURCE}/awk/colortbl.awk" OUTPUT_FILE "${made}/colortbl.h" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND awk -f "${SOURCE}/awk/stringize.awk" "${SOURCE}/plugin/core/ps.txt"
    OUTPUT_FILE "${made}/ps.h" COMMAND_ERROR_IS_FATAL ANY)
file(COPY "${SOURCE}/windows/include/ps_font_equiv.h" DESTINATION "${made}")
file(CONFIGURE OUTPUT builddate.h CONTENT "#define BUILDDATE \"0\"\n")
file(CONFIGURE OUTPUT compat.h CONTENT "")

set(folders lib/cdt lib/cgraph lib/common lib/gvc lib/dotgen lib/pack lib/pathplan lib/label lib/xdot
    plugin/core plugin/dot_layout)
list(TRANSFORM folders PREPEND "${SOURCE}/")
list(TRANSFORM folders APPEND /*.c OUTPUT_VARIABLE patterns)
file(GLOB sources ${patterns})
list(FILTER sources EXCLUDE REGEX
    "(main[0-9]?|tester|ptest|cmpnd|[a-z]+gen|strn?casecmp|gvbuffstderr|core_(dia|hpgl|mif|vtx))\\.c$")

add_executable(dot ${sources} "${SOURCE}/cmd/dot/dot.c" plugins.c
    ${BISON_graph_OUTPUTS} ${FLEX_graph_OUTPUTS} ${BISON_label_OUTPUTS})
target_include_directories(dot PRIVATE . "${made}" ${folders} "${SOURCE}/lib/fdpgen")
# Its headers take every library for a DLL.
target_compile_definitions(dot PRIVATE DEMAND_LOADING=0 dllimport=)
target_compile_options(dot PRIVATE -w -fcommon)
set_source_files_properties("${made}/scan.c" PROPERTIES COMPILE_DEFINITIONS "yylval=aaglval;yyerror=aagerror")
set_source_files_properties("${made}/grammar.c" PROPERTIES COMPILE_DEFINITIONS yyin=aagin)
# Its search for a path through a graph is recursive.
target_link_options(dot PRIVATE -static LINKER:--stack,67108864)
install(TARGETS dot DESTINATION lib/kernelscope)
