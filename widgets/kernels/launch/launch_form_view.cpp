#include "widgets/kernels/launch/launch_form_view.h"

#include "core/tensor/element.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ks {
namespace {

constexpr int typeColumn = 2;
constexpr int valueColumn = 3;
constexpr int initColumn = 4;
constexpr std::array fieldsByColumn{
    &kernels::FormRow::type, &kernels::FormRow::value, &kernels::FormRow::init, &kernels::FormRow::expect};

/// Draws a box around each cell that takes a value, and offers the usual ones.
class FieldDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem shown = option;
        shown.rect.adjust(2, 2, -2, -2);
        if (index.flags().testFlag(Qt::ItemIsEditable)) {
            painter->setPen(option.palette.color(QPalette::Mid));
            painter->drawRect(option.rect.adjusted(1, 1, -2, -2));
        } else if (index.column() > 0) {
            shown.palette.setColor(QPalette::Text, option.palette.color(QPalette::PlaceholderText));
        }
        QStyledItemDelegate::paint(painter, shown, index);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (index.column() == valueColumn) {
            return QStyledItemDelegate::createEditor(parent, option, index);
        }
        auto* box = new QComboBox(parent);
        box->setEditable(true);
        box->setCompleter(nullptr);
        if (index.column() == typeColumn) {
            for (int type = 0; type <= static_cast<int>(tensor::lastOf(tensor::ElementType())); ++type) {
                box->addItem(text::toQString(tensor::nameOf(static_cast<tensor::ElementType>(type))));
            }
        }
        if (index.column() >= initColumn) {
            box->addItems({"random 1", "fill 0", "iota 0", "file values.npy"});
        }
        return box;
    }
};

} // namespace

LaunchFormView::LaunchFormView()
    : QTableWidget(0, 6)
{
    setHorizontalHeaderLabels({tr("Name"), {}, tr("Type"), tr("Size or value"), tr("Starts as"), tr("Expected")});
    setAccessibleName(tr("Launch form"));
    setItemDelegate(new FieldDelegate(this));
    setShowGrid(false);
    setWordWrap(false);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    connect(this, &QTableWidget::itemChanged, this, &LaunchFormView::take);
    for (const auto chosen : {&QTableWidget::clicked, &QTableWidget::activated}) {
        connect(this, chosen, this, [this](const QModelIndex& index) { edit(index, AllEditTriggers, nullptr); });
    }
}

void LaunchFormView::showLaunch(std::string text)
{
    const QSignalBlocker quiet(this);
    m_text = std::move(text);
    const auto form = kernels::formOf(m_text);
    // While the text is broken the last form stays in sight, and the page says what is wrong.
    setEnabled(form.has_value());
    if (!form) {
        return;
    }
    m_rows = *form;
    setRowCount(static_cast<int>(m_rows.size()));
    for (int row = 0; const kernels::FormRow& each : m_rows) {
        fill(row, 0, text::toQString(each.label), false);
        fill(row, 1, text::toQString(each.role), false);
        for (int column = typeColumn; const auto member : fieldsByColumn) {
            const std::optional<kernels::FormField>& field = each.*member;
            fill(row, column++, field ? text::toQString(field->text) : QString(), field.has_value());
        }
        ++row;
    }
    fitColumns();
}

void LaunchFormView::finishTyping()
{
    if (QWidget* field = indexWidget(currentIndex())) {
        commitData(field);
        closeEditor(field, QAbstractItemDelegate::NoHint);
    }
}

/// A cell takes the room of the unused ones on its right, so that the form fits half a page.
void LaunchFormView::fitColumns()
{
    clearSpans();
    std::vector<int> widths(static_cast<std::size_t>(columnCount()));
    for (int row = 0; const kernels::FormRow& each : m_rows) {
        if (!each.type) {
            setSpan(row, 1, 1, 2);
        }
        if (!each.init) {
            setSpan(row, valueColumn, 1, 3);
        }
        for (int column = 0; int& width : widths) {
            if (columnSpan(row, column) == 1) {
                width = std::max(width, fontMetrics().horizontalAdvance(item(row, column)->text()));
            }
            ++column;
        }
        ++row;
    }
    for (int column = 0; const int width : widths) {
        const int wanted = std::min(width + (column == typeColumn ? 30 : 14), 16 * fontMetrics().averageCharWidth());
        setColumnWidth(column, std::max(wanted, horizontalHeader()->sectionSizeHint(column)));
        ++column;
    }
}

void LaunchFormView::fill(int row, int column, const QString& text, bool editable)
{
    if (!item(row, column)) {
        setItem(row, column, new QTableWidgetItem);
    }
    item(row, column)->setText(text);
    item(row, column)->setToolTip(plainToolTip(text));
    item(row, column)
        ->setFlags(editable ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::ItemIsEnabled);
}

void LaunchFormView::take(const QTableWidgetItem* item)
{
    kernels::FormField field = *(m_rows.at(static_cast<std::size_t>(item->row()))
        .*fieldsByColumn.at(static_cast<std::size_t>(item->column() - typeColumn)));
    field.text = item->text().toStdString();
    if (const auto changed = kernels::withField(m_text, field)) {
        emit launchChanged(*changed);
    } else {
        emit announced(changed.error().message, Severity::Error);
        showLaunch(m_text);
    }
}

} // namespace ks
