#pragma once

#include "widgets/caches/parts_model.h"

#include <QStyledItemDelegate>

namespace ks {

/// Draws the sizes that the entry serves as a bar, and the size that is asked for as a marker on the same scale.
class RangeDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    RangeDelegate(const PartsModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const PartsModel& m_model;
};

} // namespace ks
