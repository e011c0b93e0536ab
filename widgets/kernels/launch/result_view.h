#pragma once

#include "widgets/common/report_view.h"

namespace ks {

class FigureGallery;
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
};

/// A report on a launch, with its figures and what the kernel printed.
class ResultView : public ReportView {
    Q_OBJECT

public:
    explicit ResultView(Navigator& navigator, QWidget* parent = nullptr);

    void showResult(ShownResult result);

private:
    FigureGallery* m_plots;
    FigureGallery* m_maps;
    TextView* m_output;
    TextView* m_listing;
};

} // namespace ks
