#pragma once

class QObject;
class QsciLexer;

namespace ks {

/// It highlights OpenCL C, and completes its built-in names and those in a CodeEditor's text.
QsciLexer* makeOpenClLexer(QObject* parent);

} // namespace ks
