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
    void changeState(const std::function<void(kernels::SourceState&)>& change);

    EditStore& m_edits;
    EditKind m_kind;
    Path m_path;
    std::optional<std::string> m_original;
    QCheckBox* m_enabled;
    PlainLabel* m_state;
    QWidget* m_staleRow;
    QMenu* m_variants;
    QToolButton* m_variantButton;
    /// Those that need an edit.
    std::vector<QToolButton*> m_buttons;
};

} // namespace ks
