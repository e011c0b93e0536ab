#pragma once

#include "core/profile/statistics.h"
#include "widgets/common/navigator.h"

#include <QWidget>

class QCustomPlot;

namespace ks {

/// How many launches took how long, with the median and its interval. The wheel zooms and a double click resets.
class HistogramPlot : public QWidget {
    Q_OBJECT

public:
    explicit HistogramPlot(Navigator& navigator, QWidget* parent = nullptr);

    void setSamples(const std::vector<std::uint64_t>& samplesNs);
    const Histogram& histogram() const { return m_histogram; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void draw();
    void drawMedian(double unit);
    void explainBarAt(const QPoint& point);
    void exportImage();

    Navigator& m_navigator;
    QCustomPlot* m_plot;
    Histogram m_histogram;
    Spread m_spread;
};

} // namespace ks
