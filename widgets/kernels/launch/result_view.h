#pragma once

#include "core/kernels/isa/isa.h"
#include "widgets/common/report_view.h"

class QPushButton;

namespace ks {

class AssemblyControls;
class TextView;

/// A job's report, and what goes beside it.
struct ShownResult {
    present::Report report;
    /// What the kernel printed.
    std::string output;
    /// The preprocessed text, or the binary.
    std::string listing;
    /// The table to open with, where that says more than the plots.
    std::string leadingTable;
    /// A plan follows each edit of the launch, and must not take the form away.
    bool keepsLastingView = false;
    /// Those of its table of instructions.
    std::shared_ptr<const std::vector<kernels::AnalysedKernel>> kernels;
    /// It is the assembly, which is made again after each edit.
    bool followsEditor = false;
    /// It is an A/B verdict that does not yet say what has changed.
    bool offersChanges = false;
    /// It is a run whose output nothing expects yet.
    bool offersKeeping = false;
};

/// A report on a launch, with its figures and what the kernel printed.
class ResultView : public ReportView {
    Q_OBJECT

public:
    explicit ResultView(Navigator& navigator, QWidget* parent = nullptr);

    void showResult(ShownResult result);
    /// A tab that every result has.
    void addLastingView(QWidget* view, const QString& title);
    AssemblyControls& assemblyControls() const { return *m_assembly; }

signals:
    /// The table is null for a result without instructions.
    void instructionsShown(
        ks::TablePanel* table, std::shared_ptr<const std::vector<ks::kernels::AnalysedKernel>> kernels);
    void changesWanted();
    void keepingWanted();

private:
    TextView* m_output;
    TextView* m_listing;
    AssemblyControls* m_assembly;
    QPushButton* m_changes;
    QPushButton* m_keep;
    bool m_followsEditor = false;
    QWidget* m_lasting = nullptr;
};

} // namespace ks
