#pragma once

#include "core/caches/explain/cache_plots.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/common/page.h"

class QMenu;
class QPushButton;

namespace ks {

class CacheControls;
class FixActions;
class PlotView;
class ReportView;
class LogExcerpt;

/// A trace replayed through a cache, or the outcomes that it records: the hit rate, the causes by cost, the fixes, and
/// the plots.
class CachePage : public Page {
    Q_OBJECT

public:
    CachePage(Navigator& navigator, caches::ExplainRequest request);
    ~CachePage() override;

    QString title() const override;
    tabs::Tab tab() const override { return CacheTab{m_request}; }
    present::CommandLine command() const override;
    bool holdsResults() const override;
    void reload() override;
    bool reveal(const SourceLocation& location) override;
    ReportMaker reportToExport() const override;

private:
    struct Answer;

    QMenu* makeSourceMenu();
    QMenu* makeExportMenu();
    void ask();
    void showAnswer(Answer answer);
    void showFailure(const Error& error);
    /// Null unless the answer is that of a replay.
    const caches::ReplayResult* replayed() const;
    void showPlots(caches::CachePlots plots);
    void connectTables();
    void offerOtherPart();
    void tryFix(std::size_t index);
    void askWhatIf();
    void offerToGoBack(const Text& notice, Severity severity, const caches::ExplainOptions& before);
    void setOptions(const caches::ExplainOptions& options);
    void exportSuggestions(const char* suggestedName);

    caches::ExplainRequest m_request;
    std::optional<caches::ExplainResult> m_result;
    /// While the answer to a what-if is awaited: the options to go back to.
    std::optional<caches::ExplainOptions> m_beforeWhatIf;
    std::optional<SourceLocation> m_wantedLocation;
    Job m_plotting{this};

    CacheControls* m_controls;
    QPushButton* m_whatIf;
    QPushButton* m_hotspots;
    ReportView* m_view;
    QWidget* m_plots;
    PlotView* m_missesPlot;
    PlotView* m_capacityPlot;
    /// It follows the selected cause.
    PlotView* m_sizesPlot;
    LogExcerpt* m_log = nullptr;
    /// Null until the first answer.
    FixActions* m_fixActions = nullptr;
    QAction* m_keepPaths = nullptr;
    QAction* m_allLines = nullptr;
};

} // namespace ks
