#pragma once

#include "widgets/kernels/launch/result_view.h"

#include <QTabBar>

#include <deque>

namespace ks {

/// One job of a kernel page, with what it showed.
struct KeptRun {
    Text name;
    ShownResult shown;
    /// Of the texts that it ran with. Empty for a result that no edit makes stale.
    std::string textsDigest;
};

/// The launch's plan, then each job's result, so that none erases another. Choosing one shows it in the view.
class RunList : public QTabBar {
    Q_OBJECT

public:
    /// A run before these keeps its verdict, but gives up the values of its buffers.
    static constexpr std::size_t runsWithValues = 20;

    explicit RunList(ResultView& view);
    ~RunList() override;

    /// It is shown at once only if the plan is the one chosen.
    void setPlan(ShownResult plan);
    void showPlan();
    bool showsPlan() const { return currentIndex() == 0; }
    /// One that follows the editor takes the place of an earlier one.
    void add(KeptRun run);
    /// The same for such a one, but the choice stays.
    void refresh(KeptRun run);
    /// Null while the plan is shown.
    const KeptRun* chosenRun() const;
    bool showsStaleRun() const;
    std::size_t chosenNumber() const { return static_cast<std::size_t>(currentIndex()); }
    void amend(std::size_t number, const std::function<void(ShownResult&)>& change);
    bool holdsRuns() const { return !m_runs.empty(); }
    void retitleLatest(const Text& headline);
    /// Runs of other texts are marked as stale. Empty while they are not known.
    void setPresentTexts(std::string digest);

private:
    /// 0 if no run follows the editor.
    int followingTab() const;
    bool isStale(const KeptRun& run) const;
    void label();
    void showChosen();

    ResultView& m_view;
    ShownResult m_plan;
    std::deque<KeptRun> m_runs;
    std::string m_presentTexts;
};

} // namespace ks
