#pragma once

#include "core/present/table.h"
#include "widgets/kernels/sources/edit_store.h"

#include <QWidget>

class QCheckBox;
class QMenu;
class QToolButton;

namespace ks {

class PlainLabel;

/// What can be done with the edit of one file. It takes no room while there is none.
class OverrideBar : public QWidget {
    Q_OBJECT

public:
    OverrideBar(EditStore& edits, EditKind kind, Path path);

    /// Nothing stands for a file that does not exist.
    void setOriginal(const std::optional<std::string>& text);
    void showChanges();

signals:
    void saveWanted();

private:
    void refresh();
    void listVariants();
    void showOriginalChanges();
    void keepAsVariant();
    /// For a change that cannot fail, as the bar offers only what is possible.
    void apply(const std::function<void(workspace::Workspace&)>& change);
    QString stateText(bool edited) const;

    EditStore& m_edits;
    EditKind m_kind;
    Path m_path;
    std::optional<std::string> m_original;
    QCheckBox* m_enabled;
    PlainLabel* m_state;
    QWidget* m_staleRow;
    QMenu* m_variants;
    QToolButton* m_variantButton;
    /// The buttons that are shown only while the file is edited.
    std::vector<QToolButton*> m_buttons;
};

} // namespace ks
