#pragma once

#include <QPlainTextEdit>

namespace ks {

/// Text to read, in the code font.
class TextView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextView(QWidget* parent = nullptr);

    /// Very long text is cut, with a line that says so.
    void setText(std::string_view text);
    void showLine(std::uint64_t line);
};

} // namespace ks
