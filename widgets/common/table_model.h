#pragma once

#include "core/present/row_groups.h"

#include <QAbstractTableModel>
#include <QFont>
#include <QIcon>

#include <array>

namespace ks {

/// The rows of a table that are shown, as a job has computed them.
struct ShownRows {
    std::shared_ptr<const present::Table> table = std::make_shared<present::Table>();
    present::RowOrder order;
    std::optional<std::size_t> groupColumn;
    std::vector<present::RowGroup> groups;
};

/// A table that never changes, as lines: its rows, or else its groups, each followed by its rows while it is open.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// From 0 to 1, in a cost column.
    static constexpr int barRole = Qt::UserRole;

    explicit TableModel(QObject* parent = nullptr);
    ~TableModel() override;

    void setRows(ShownRows rows);
    void setBarScales(std::vector<long double> scales);
    const std::shared_ptr<const present::Table>& table() const { return m_rows.table; }
    const present::RowOrder& order() const { return m_rows.order; }
    std::optional<std::size_t> groupColumn() const { return m_rows.groupColumn; }
    std::size_t groupCount() const { return m_rows.groups.size(); }

    /// Null on the line of a row.
    const present::RowGroup* groupAt(int line) const;
    std::size_t rowAt(int line) const;
    bool isOpen(int line) const;
    void setOpen(int line, bool open);
    /// It opens the row's group. None if the filter hides the row.
    std::optional<int> lineOf(std::size_t row);

    bool isLink(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// The group that a line belongs to, and the line's place in it: 0 for the group itself, and 1 for its first row.
    std::pair<std::size_t, std::size_t> placeOf(int line) const;
    void numberLines();
    const present::Cell& cellAt(const QModelIndex& index) const;
    QString textAt(const QModelIndex& index) const;
    QVariant fontAt(const QModelIndex& index) const;
    QVariant barAt(const QModelIndex& index) const;

    ShownRows m_rows;
    std::vector<bool> m_open;
    /// The line of each group, and then the count of lines.
    std::vector<std::size_t> m_groupLines;
    std::vector<long double> m_rowScales;
    std::vector<long double> m_groupScales;
    QFont m_codeFont;
    std::array<QIcon, 5> m_badges;
    /// A view asks for one cell once for each role.
    mutable std::pair<QModelIndex, present::Cell> m_lastCell;
};

} // namespace ks
