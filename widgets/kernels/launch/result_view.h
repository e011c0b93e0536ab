#pragma once

#include "widgets/common/report_view.h"

namespace ks {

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
};

/// A report on a launch, with its figures and what the kernel printed.
class ResultView : public ReportView {
    Q_OBJECT

public:
    explicit ResultView(Navigator& navigator, QWidget* parent = nullptr);

    void showResult(ShownResult result);
    /// A tab that every result has.
    void addLastingView(QWidget* view, const QString& title);

private:
    TextView* m_output;
    TextView* m_listing;
    QWidget* m_lasting = nullptr;
};

} // namespace ks
