#pragma once

#include "core/present/plot.h"
#include "widgets/common/navigator.h"

#include <QWidget>

class QCPAxis;
class QCustomPlot;
class QHBoxLayout;

namespace ks {

class PlainLabel;

/// A canvas with a title and tips. The wheel, + and - zoom, dragging and the arrows move, a double click or Home
/// resets, and the context menu exports.
class FigureView : public QWidget {
    Q_OBJECT

public:
    FigureView(Navigator& navigator, QWidget* parent);

    /// On the right of the title.
    void addControl(QWidget* control);

protected:
    QCustomPlot& canvas() const { return *m_canvas; }
    /// A figure with nothing in it shows its note in place of its axes; any other shows it below them.
    void present(const Text& title, const Text& note, bool empty);
    void styleAxis(QCPAxis* axis) const;
    /// Its range, its scale, and ticks that are chosen anew at each zoom and size.
    static void applyAxis(QCPAxis* axis, const present::Axis& wanted);
    void redraw();

    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    virtual void draw() = 0;
    virtual Text tipAt(const QPoint& position) const = 0;

    void exportImage();

    Navigator& m_navigator;
    PlainLabel* m_title;
    PlainLabel* m_empty;
    PlainLabel* m_note;
    QHBoxLayout* m_bar;
    QCustomPlot* m_canvas;
};

} // namespace ks
