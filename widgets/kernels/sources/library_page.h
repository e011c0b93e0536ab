#pragma once

#include "core/kernels/sources/source_tree.h"
#include "widgets/common/page.h"
#include "widgets/kernels/sources/edit_store.h"

#include <QTimer>

namespace ks {

class FilterBox;
class ReportView;

/// The kernels and headers of a source tree, and the overrides of them.
class LibraryPage : public Page {
    Q_OBJECT

public:
    LibraryPage(Navigator& navigator, EditStore& edits, Path folder);

    QString title() const override;
    workspace::Tab tab() const override { return workspace::LibraryTab{m_folder}; }
    std::vector<std::string> command() const override;
    void reload() override;
    bool usesEdits() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Those of files in this tree.
    kernels::OverrideSet ownOverrides() const;
    void refresh();
    void startOverride(const Path& path, const std::string& kernel);
    std::optional<std::string> askForVariable(const QString& title);
    void checkVariable();
    void importVariable();
    void exportVariable();
    void exportPatch();

    EditStore& m_edits;
    Path m_folder;
    std::shared_ptr<const kernels::SourceTree> m_tree;
    Job m_wording{this};
    FilterBox* m_search;
    ReportView* m_view;
};

} // namespace ks
