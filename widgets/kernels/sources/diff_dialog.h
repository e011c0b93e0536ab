#pragma once

#include <QDialog>

namespace ks {

class CodeEditor;

/// Two texts side by side, with their changed lines marked and kept level.
class DiffDialog : public QDialog {
    Q_OBJECT

public:
    struct Side {
        QString title;
        std::string text;
    };

    /// It shows itself, and goes when it is closed.
    DiffDialog(QWidget* parent, const QString& title, const Side& before, const Side& after);

private:
    void step(int direction);

    std::array<CodeEditor*, 2> m_sides;
    /// The first row of each run of changes.
    std::vector<int> m_changes;
    int m_current = -1;
};

} // namespace ks
