#pragma once

#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/common/page.h"

namespace ks {

class ReportView;
class TablePanel;

/// Builds a store, or edits a copy of a store or of a model's libraries. Nothing is written until the user saves it
/// under a new name.
class StoreEditorPage : public Page {
    Q_OBJECT

public:
    StoreEditorPage(Navigator& navigator, artifacts::StoreDraft draft);

    QString title() const override;
    tabs::Tab tab() const override { return StoreTab{m_draft}; }
    present::CommandLine command() const override { return m_command; }
    bool holdsUnsavedWork() const override { return m_draft != m_written; }
    bool saveFocused() override;

    /// For a draft that comes back from a workspace, which does not say whether it was ever written.
    void assumeEdited();

private:
    void addFiles();
    void replacePayload();
    void editProperties();
    void removeItems();
    void save();
    /// `command` makes this one change to the original. It is kept only while there is no other change.
    void edited(const artifacts::StoreDraft& before, present::CommandLine command);
    void adopt(artifacts::StoreDraft draft, present::CommandLine command);
    Path commandOutput() const;
    void showDraft();

    artifacts::StoreDraft m_draft;

    present::CommandLine m_command;
    bool m_atOriginal = !m_draft.original.empty();
    /// What needs no saving: the original, or what was last written. None for a draft from a workspace.
    std::optional<artifacts::StoreDraft> m_written;
    ReportView* m_view;
    TablePanel* m_items = nullptr;
};

} // namespace ks
