#pragma once

#include "core/kernels/sources/list_kernels.h"
#include "widgets/kernels/kernel_tabs.h"
#include "widgets/kernels/sources/edit_store.h"
#include "widgets/kernels/sources/editing_page.h"

namespace ks {

class FilterBox;
class ReportView;

/// The kernels and headers of a source tree, and the overrides of them.
class LibraryPage : public EditingPage {
    Q_OBJECT

public:
    LibraryPage(Navigator& navigator, EditStore& edits, Path folder);

    QString title() const override;
    tabs::Tab tab() const override { return LibraryTab{m_folder}; }
    present::CommandLine command() const override;
    void reload() override;
    bool usesEdits() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    kernels::KernelListRequest request() const;
    /// The overrides of files in this tree.
    kernels::OverrideSet ownOverrides() const;
    void updateList();
    void showList(Result<present::Report> report);
    void startOverride(const kernels::SourceLink& source);
    std::optional<std::string> askForVariable(const QString& title);
    void checkVariable();
    void importVariable();
    void exportVariable();
    void exportPatch();

    EditStore& m_edits;
    Path m_folder;
    std::shared_ptr<const kernels::SourceTree> m_tree;
    Job m_listing{this};
    FilterBox* m_search;
    ReportView* m_view;
};

} // namespace ks
