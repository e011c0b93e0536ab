#pragma once

#include "widgets/common/navigator.h"
#include "widgets/workbench.h"

#include <QWidget>

class QPlainTextEdit;

namespace ks {

class PlainLabel;

/// One side of a comparison: shorthand or JSON to type, or a descriptor to choose from a file.
class DescriptorBox : public QWidget {
    Q_OBJECT

public:
    DescriptorBox(Workbench& navigator, const QString& title, const QString& example);

    std::string text() const;
    /// As one step that Undo takes back.
    void setText(const std::string& text);
    void undo();
    void redo();
    /// Nothing while the text is empty or wrong.
    const std::optional<descriptor::Descriptor>& descriptor() const { return m_descriptor; }

signals:
    void changed();

private:
    void parse();
    void choose(const std::vector<Path>& sources);

    Workbench& m_navigator;
    QPlainTextEdit* m_edit;
    PlainLabel* m_error;
    std::optional<descriptor::Descriptor> m_descriptor;
};

} // namespace ks
