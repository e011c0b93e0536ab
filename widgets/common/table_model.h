#pragma once

#include "core/present/row_order.h"

#include <QAbstractTableModel>
#include <QFont>
#include <QIcon>

namespace ks {

/// A table that never changes, seen through a row order that a job has computed.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit TableModel(QObject* parent = nullptr);
    ~TableModel() override;

    void setRows(std::shared_ptr<const present::Table> table, present::RowOrder order);
    const std::shared_ptr<const present::Table>& table() const { return m_table; }
    const present::RowOrder& order() const { return m_order; }

    bool isLink(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const present::Cell& cellAt(const QModelIndex& index) const;

    std::shared_ptr<const present::Table> m_table = std::make_shared<present::Table>();
    present::RowOrder m_order;
    QFont m_codeFont;
    std::array<QIcon, 5> m_badges;
    /// A view asks for one cell once for each role.
    mutable std::pair<QModelIndex, present::Cell> m_lastCell;
};

} // namespace ks
