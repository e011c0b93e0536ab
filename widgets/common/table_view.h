#pragma once

#include "widgets/common/table_model.h"

#include <QTableView>

#include <map>

namespace ks {

/// Draws a TableModel: bars in its cost columns, groups that open, and a tooltip on whatever is clipped.
class TableView : public QTableView {
    Q_OBJECT

public:
    /// Columns are as wide as this many rows need.
    static constexpr int sampledRows = 40;

    explicit TableView(TableModel& model);

    /// Also hides those that the table or the user does not want, and puts the grouping column first.
    void fitColumns();
    /// It holds for later tables that have a column of this heading.
    void setColumnWanted(int column, bool wanted);
    /// With the heading and a scroll bar.
    int heightForRows(int rows) const;

signals:
    void copyWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void arrangeColumns();
    /// Shares out the width that is left over.
    void widenClippedColumns();

    TableModel& m_model;
    std::map<std::string, bool> m_wanted;
    /// The width that each column needs, where it was given less.
    std::map<int, int> m_clipped;
    std::optional<std::size_t> m_movedColumn;
};

} // namespace ks
