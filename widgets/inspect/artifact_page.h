#pragma once

#include "core/formats/artifact_reader.h"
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
    ArtifactPage(Navigator& navigator, Path path, std::optional<ArtifactKind> as = {});
    ~ArtifactPage() override;

    QString title() const override;
    Tab tab() const override { return FileTab{m_path, m_as}; }
    std::vector<std::string> command() const override;
    void reload() override;
    bool reveal(const Place& place) override;

private:
    struct Loaded;

    void addButtons();
    void load(bool hash);
    void present(Loaded loaded);
    void extractAll();
    void editCopy();

    Path m_path;
    std::optional<ArtifactKind> m_as;
    ArtifactPtr m_artifact;
    std::optional<Place> m_wantedPlace;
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
