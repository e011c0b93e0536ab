#pragma once

#include "core/artifacts/inspect.h"
#include "core/tabs/file_tab.h"
#include "widgets/common/page.h"

class QPushButton;

namespace ks {

class HexPanel;
class OutlineView;
class ReportView;
class TextView;

/// A file of any artifact format. Its tables show at once, and again when its payloads have been hashed.
class ArtifactPage : public Page {
    Q_OBJECT

public:
    ArtifactPage(Navigator& navigator, Path path, const artifacts::ArtifactFormat* as = nullptr);
    ~ArtifactPage() override;

    QString title() const override;
    tabs::Tab tab() const override;
    present::CommandLine command() const override { return artifacts::commandLine(m_request); }
    void reload() override;
    bool reveal(const SourceLocation& location) override;

private:
    struct Loaded;

    void addButtons();
    void load(bool hash);
    void present(Loaded loaded);
    void showBinary();
    void extractAll();
    void editCopy();

    artifacts::InspectRequest m_request;
    artifacts::ArtifactPtr m_artifact;
    std::optional<SourceLocation> m_wantedLocation;
    ReportView* m_view;
    OutlineView* m_metadata;
    TextView* m_json;
    HexPanel* m_hex;
    QPushButton* m_binary;
    QPushButton* m_extract;
    QPushButton* m_edit;
    QPushButton* m_replay;
};

} // namespace ks
