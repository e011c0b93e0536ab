# `cmake --build build --target translation_template` writes build/kernelscope.ts. Translated and saved here as
# kernelscope_LANGUAGE.ts, it is built into both programs.
add_custom_target(translation_template
    COMMAND Qt6::lupdate -silent -locations none -I "${PROJECT_SOURCE_DIR}" app core widgets -ts "${PROJECT_BINARY_DIR}/kernelscope.ts"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

file(GLOB catalogues CONFIGURE_DEPENDS kernelscope_*.ts)
if(catalogues)
    add_library(ks_translations STATIC)
    target_link_libraries(ks_translations PRIVATE Qt6::Core)
    qt_add_translations(ks_translations TS_FILES ${catalogues})
    target_link_libraries(ks_core PUBLIC ks_translations)
endif()
