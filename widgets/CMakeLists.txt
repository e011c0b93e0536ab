kernelscope_sources(sources . common artifacts caches profiles kernels kernels/sources kernels/tuning kernels/analysis)
add_library(ks_widgets STATIC ${sources})
target_link_libraries(ks_widgets PUBLIC ks_core Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 QScintilla)
target_precompile_headers(ks_widgets PRIVATE ../cmake/pch_standard.h ../cmake/pch_widgets.h)
set_target_properties(ks_widgets PROPERTIES AUTOMOC ON)
# The heavy work is the core's, and this builds faster.
target_compile_options(ks_widgets PRIVATE $<$<CONFIG:Release>:-O1>)

# They are drawn here, large, and scaled down where they are shown. Debian has no source of QtSvg to build for Windows.
find_program(RSVG_CONVERT_PROGRAM rsvg-convert REQUIRED)
file(GLOB drawings CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    set(icon "${CMAKE_CURRENT_BINARY_DIR}/${name}.png")
    add_custom_command(OUTPUT "${icon}" DEPENDS "${drawing}"
        COMMAND "${RSVG_CONVERT_PROGRAM}" --width 192 --height 192 --output "${icon}" "${drawing}")
    list(APPEND icons "${icon}")
endforeach()
qt_add_resources(ks_widgets icons PREFIX /icons BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${icons})
