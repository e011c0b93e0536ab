#pragma once

#include "core/present/report.h"

#include <QWidget>

namespace ks {

/// A page's few large numbers in a row, each above its label. Those that do not fit are left out, the last first.
class KeyFigures : public QWidget {
    Q_OBJECT

public:
    KeyFigures();

    /// It is hidden while there are none.
    void setFigures(std::vector<present::KeyFigure> figures, std::optional<present::Evidence> evidence);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {60, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QFont largeFont() const;
    /// Of each figure, and last of the evidence.
    std::vector<QRect> places() const;

    std::vector<present::KeyFigure> m_figures;
    std::optional<present::Evidence> m_evidence;
};

} // namespace ks
