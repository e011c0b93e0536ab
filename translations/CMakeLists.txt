# Each kernelscope_LANGUAGE.ts is built into both programs. tools/check_translations.sh keeps them complete.
file(GLOB catalogues CONFIGURE_DEPENDS kernelscope_*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
list(TRANSFORM compiled REPLACE "^.*/(.*)$" "<file>\\1</file>" OUTPUT_VARIABLE entries)
list(JOIN entries "" entries)
file(CONFIGURE OUTPUT catalogues.qrc CONTENT [[<RCC><qresource prefix="/i18n">${entries}</qresource></RCC>]])
qt_add_resources(source "${CMAKE_CURRENT_BINARY_DIR}/catalogues.qrc")

# As an object: a linker would drop a library that nothing refers to.
add_library(ks_translations OBJECT ${source})
target_link_libraries(ks_core INTERFACE $<TARGET_OBJECTS:ks_translations>)
add_dependencies(ks_workspace ks_translations)
