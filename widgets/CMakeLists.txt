kernelscope_sources(sources . common artifacts caches profiles kernels kernels/sources kernels/tuning kernels/analysis)
add_library(ks_widgets STATIC ${sources})
target_link_libraries(ks_widgets PUBLIC ks_core Qt6::Widgets Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 QScintilla)
target_precompile_headers(ks_widgets PRIVATE ../cmake/pch_standard.h ../cmake/pch_widgets.h)
set_target_properties(ks_widgets PROPERTIES AUTOMOC ON)
# The heavy work is the core's, and this builds faster.
target_compile_options(ks_widgets PRIVATE $<$<CONFIG:Release>:-O1>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(ks_widgets icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
