#pragma once

#include "core/documents/profile_overview.h"
#include "widgets/common/page.h"
#include "widgets/profiles/profile_tabs.h"

class QComboBox;
class QMenu;
class QPushButton;

namespace ks {

class ReportView;

/// An Ascend profile as one document, a oneDNN log, or a capture beside an earlier one.
class HotspotsPage : public Page {
    Q_OBJECT

public:
    HotspotsPage(Navigator& navigator, const HotspotsTab& tab);
    ~HotspotsPage() override;

    QString title() const override;
    tabs::Tab tab() const override { return HotspotsTab{m_request.paths, m_request.baseline, m_request.rank}; }
    present::CommandLine command() const override { return documents::commandLine(m_request); }
    void reload() override;

private:
    struct Answer;

    QMenu* makeCompareMenu();
    void setBaseline(const Path& baseline);
    void ask();
    void showAnswer(Answer answer);
    void listRanks();

    documents::HotspotsRequest m_request;
    documents::LoadedRuns m_loaded;
    /// None until it has been made for this rank and baseline.
    std::optional<documents::ProfileOutline> m_outline;

    ReportView* m_view;
    QComboBox* m_rank;
    QPushButton* m_wholeRun;
    QPushButton* m_whatIf;
    QPushButton* m_misses;
    QAction* m_noBaseline = nullptr;
};

} // namespace ks
