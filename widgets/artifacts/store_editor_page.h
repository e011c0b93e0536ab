#pragma once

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
    workspace::Tab tab() const override { return workspace::StoreTab{m_draft}; }
    std::vector<std::string> command() const override { return m_command; }
    bool holdsUnsavedWork() const override { return m_edited; }

    /// For a draft that comes back from a workspace, which does not say whether it was ever written.
    void assumeEdited() { m_edited = !m_draft.items.empty() || !m_draft.original.empty(); }

private:
    void addFiles();
    void replacePayload();
    void editProperties();
    void removeItems();
    void save();
    /// `command` is the one that makes this change alone.
    void edited(std::vector<std::string> command);
    void refresh();

    artifacts::StoreDraft m_draft;
    bool m_edited = false;
    std::vector<std::string> m_command;
    Headline* m_headline;
    TablePanel* m_items;
};

} // namespace ks
