#pragma once

#include "core/report/report.h"
#include "widgets/common/page.h"

class QMenu;

namespace ks {

class CacheControls;
class PlotView;
class ReportView;
class TextView;

/// A trace replayed through a cache: the hit rate, the causes by cost, the fixes, and the plots.
class CachePage : public Page {
    Q_OBJECT

public:
    CachePage(Navigator& navigator, CacheQuestion question);
    ~CachePage() override;

    QString title() const override;
    Tab tab() const override { return m_question; }
    std::vector<std::string> command() const override;
    void reload() override;
    bool reveal(const Place& place) override;

private:
    struct Answer;

    QMenu* makeSourceMenu();
    QMenu* makeExportMenu();
    void ask();
    void present(Answer answer);
    void connectTables();
    void tryFix(std::size_t index);
    void askWhatIf();
    void setOptions(const ExplainOptions& options);
    void exportSuggestions(const char* suggestedName);
    void exportPage();

    CacheQuestion m_question;
    CacheStudy m_study;
    std::optional<Place> m_wantedPlace;
    bool m_tablesConnected = false;
    Job m_plotting{this};
    Job m_showingLog{this};
    CacheControls* m_controls;
    ReportView* m_view;
    std::array<PlotView*, 3> m_plots;
    TextView* m_log;
    QAction* m_keepPaths = nullptr;
};

} // namespace ks
