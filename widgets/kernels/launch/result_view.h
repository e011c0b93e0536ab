#pragma once

#include "widgets/common/report_view.h"

namespace ks {

class FigureGallery;
class TextView;

/// A report on a launch, with its figures and what the kernel printed.
class ResultView : public ReportView {
    Q_OBJECT

public:
    explicit ResultView(Navigator& navigator, QWidget* parent = nullptr);

    void showResult(present::Report report, const std::string& output = {}, const std::string& listing = {});

private:
    FigureGallery* m_plots;
    FigureGallery* m_maps;
    TextView* m_output;
    TextView* m_listing;
};

} // namespace ks
