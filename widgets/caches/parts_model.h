#pragma once

#include "core/caches/match/compare.h"
#include "core/caches/match/descriptor_part.h"
#include "widgets/workbench.h"

#include <QAbstractTableModel>

namespace ks {

/// Two descriptors field by field, with every difference marked. Editing a cell proposes a changed descriptor.
class PartsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { FieldColumn, EntryColumn, RequestColumn, RangeColumn, NoteColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setComparison(const caches::CompareResult& result);
    /// The entry's and the request's sizes, on a row for one dimension.
    std::optional<std::pair<tensor::DimRange, tensor::DimRange>> rangesAt(int row) const;
    bool differsAt(int row) const { return m_rows[row].differs; }
    /// Both sides have the same text there, and the rules do not object.
    bool isEqualAt(int row) const;
    /// -1 when they match.
    int firstFailureRow() const { return m_firstFailure; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void edited(ks::CompareSide side, const ks::descriptor::Descriptor& descriptor);
    void refused(const ks::Error& error);

private:
    struct Row {
        caches::Part part;
        bool differs = false;
        Text note;
    };

    QString textAt(const Row& row, int column, bool forEditing) const;

    descriptor::Descriptor m_entry;
    descriptor::Descriptor m_request;
    std::vector<Row> m_rows;
    int m_firstFailure = -1;
};

} // namespace ks
