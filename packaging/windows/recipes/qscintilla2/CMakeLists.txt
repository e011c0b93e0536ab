# QScintilla with the two lexers that Kernelscope uses. Its own build needs qmake, and has 110.
cmake_minimum_required(VERSION 3.25)
project(qscintilla2 CXX)
find_package(Qt6 REQUIRED COMPONENTS Widgets)

file(READ "${SOURCE}/scintilla/src/Catalogue.cpp" catalogue)
string(REGEX REPLACE "\tLINK_LEXER\\(lm(CPP|JSON|Null)\\);" " LINK_LEXER(lm\\1);" catalogue "${catalogue}")
string(REGEX REPLACE "\tLINK_LEXER\\(lm[A-Za-z0-9_]+\\);" "" catalogue "${catalogue}")
file(WRITE "${PROJECT_BINARY_DIR}/Catalogue.cpp" "${catalogue}")

file(GLOB qt_side "${SOURCE}/src/*.cpp" "${SOURCE}/src/*.h" "${SOURCE}/src/Qsci/*.h")
set(lexers ${qt_side})
list(FILTER lexers INCLUDE REGEX "/qscilexer(cpp|json)\\.")
list(FILTER qt_side EXCLUDE REGEX "/(qscilexer[a-z0-9]+|qsciprinter|qscimacro|MacPasteboardMime)\\.")
file(GLOB scintilla "${SOURCE}/scintilla/src/*.cpp" "${SOURCE}/scintilla/lexlib/*.cpp")
list(FILTER scintilla EXCLUDE REGEX "/Catalogue\\.cpp$")

add_library(qscintilla2_qt6 STATIC ${qt_side} ${lexers} ${scintilla} "${PROJECT_BINARY_DIR}/Catalogue.cpp"
    "${SOURCE}/scintilla/lexers/LexCPP.cpp" "${SOURCE}/scintilla/lexers/LexJSON.cpp" "${SOURCE}/scintilla/lexers/LexNull.cpp")
set_target_properties(qscintilla2_qt6 PROPERTIES AUTOMOC ON)
target_compile_definitions(qscintilla2_qt6 PRIVATE SCINTILLA_QT SCI_LEXER INCLUDE_DEPRECATED_FEATURES)
target_compile_options(qscintilla2_qt6 PRIVATE -w)
target_include_directories(qscintilla2_qt6 PRIVATE
    "${SOURCE}/src" "${SOURCE}/scintilla/include" "${SOURCE}/scintilla/lexlib" "${SOURCE}/scintilla/src")
target_link_libraries(qscintilla2_qt6 PRIVATE Qt6::Widgets)

install(TARGETS qscintilla2_qt6)
install(DIRECTORY "${SOURCE}/src/Qsci" TYPE INCLUDE)
