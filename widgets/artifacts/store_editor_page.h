#pragma once

#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/common/page.h"

namespace ks {

class Headline;
class TablePanel;

/// Builds a store, or edits a copy of one. Nothing is written until the user saves it under a new name.
class StoreEditorPage : public Page {
    Q_OBJECT

public:
    StoreEditorPage(Navigator& navigator, artifacts::StoreDraft draft);

    QString title() const override;
    tabs::Tab tab() const override { return StoreTab{m_draft}; }
    present::CommandLine command() const override { return m_command; }
    bool holdsUnsavedWork() const override { return m_edited; }

    /// For a draft that comes back from a workspace, which does not say whether it was ever written.
    void assumeEdited() { m_edited = !m_draft.items.empty() || !m_draft.original.empty(); }

private:
    void addFiles();
    void replacePayload();
    void editProperties();
    void removeItems();
    void save();
    /// `command` makes this one change to the original. It is kept only while there is no other change.
    void edited(present::CommandLine command);
    Path commandOutput() const;
    void refresh();

    artifacts::StoreDraft m_draft;
    bool m_edited = false;
    present::CommandLine m_command;
    Headline* m_headline;
    TablePanel* m_items;
};

} // namespace ks
