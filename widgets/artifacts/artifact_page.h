#pragma once

#include "core/artifacts/artifact_reader.h"
#include "widgets/common/page.h"

class QPushButton;

namespace ks {

class HexPanel;
class OutlineView;
class ReportView;
class TextView;

/// A pack, a store or a model. Its tables show at once, and again when its payloads have been hashed.
class ArtifactPage : public Page {
    Q_OBJECT

public:
    ArtifactPage(Navigator& navigator, Path path, std::optional<artifacts::ArtifactKind> as = {});
    ~ArtifactPage() override;

    QString title() const override;
    workspace::Tab tab() const override { return workspace::FileTab{m_path, m_as}; }
    std::vector<std::string> command() const override;
    void reload() override;
    bool reveal(const SourceLocation& location) override;

private:
    struct Loaded;

    void addButtons();
    void load(bool hash);
    void present(Loaded loaded);
    void extractAll();
    void editCopy();

    Path m_path;
    std::optional<artifacts::ArtifactKind> m_as;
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
