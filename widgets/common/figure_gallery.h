#pragma once

#include "core/present/plot.h"
#include "widgets/common/navigator.h"

#include <QWidget>

class QComboBox;

namespace ks {

class PlotView;

/// Several plots, one at a time.
class FigureGallery : public QWidget {
    Q_OBJECT

public:
    explicit FigureGallery(Navigator& navigator);

    /// The plot of the same title stays chosen.
    void setPlots(std::vector<present::Plot> plots);

private:
    void showChosen();

    QComboBox* m_choice;
    PlotView* m_view;
    std::vector<present::Plot> m_plots;
};

} // namespace ks
