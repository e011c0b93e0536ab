#pragma once

#include <QWidget>

class QLineEdit;

namespace ks {

class CodeEditor;
class PlainLabel;

/// Finds and replaces plain text, in its exact letter case once it holds a capital. It is hidden until it is wanted.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeEditor& editor);

    void start(bool replacing);

private:
    bool findNext();
    void replaceOne();
    void replaceAll();
    Qt::CaseSensitivity sensitivity() const;

    CodeEditor& m_editor;
    QLineEdit* m_find;
    QLineEdit* m_replacement;
    PlainLabel* m_result;
    QWidget* m_replaceRow;
};

} // namespace ks
