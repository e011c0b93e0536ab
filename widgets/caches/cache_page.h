#pragma once

#include "core/present/report.h"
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
    CachePage(Navigator& navigator, caches::CacheQuestion question);
    ~CachePage() override;

    QString title() const override;
    workspace::Tab tab() const override { return m_question; }
    std::vector<std::string> command() const override;
    void reload() override;
    bool reveal(const SourceLocation& location) override;

private:
    struct Answer;

    QMenu* makeSourceMenu();
    QMenu* makeExportMenu();
    void ask();
    void present(Answer answer);
    void connectTables();
    void tryFix(std::size_t index);
    void askWhatIf();
    void setOptions(const caches::ExplainOptions& options);
    void exportSuggestions(const char* suggestedName);
    void exportPage();

    caches::CacheQuestion m_question;
    caches::CacheStudy m_study;
    std::optional<SourceLocation> m_wantedLocation;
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
