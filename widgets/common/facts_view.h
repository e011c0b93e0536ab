#pragma once

#include "core/present/table.h"

#include <QTextEdit>

#include <span>

namespace ks {

/// Labelled values that wrap anywhere and can be selected.
class FactsView : public QTextEdit {
    Q_OBJECT

public:
    enum class Layout : std::uint8_t {
        /// Labels on the left, and only as high as the text: for the top of a page.
        Summary,
        /// Labels above their values: for a narrow dock.
        Stacked,
    };

    struct Fit {
        int height = 0;
        std::span<const present::Fact> leftOut;
    };

    explicit FactsView(Layout layout, QWidget* parent = nullptr);

    void setFacts(present::Facts facts);
    /// Of a summary: as many whole facts as fit.
    Fit fitWithin(int height) const;
    void cutTo(int height);
    /// Shows every fact, with a scroll bar if they are higher than this.
    void expandWithin(int height);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();

    Layout m_layout;
    present::Facts m_facts;
};

} // namespace ks
