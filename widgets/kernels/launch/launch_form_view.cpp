#include "widgets/kernels/launch/launch_form_view.h"

#include "core/kernels/launch/python_reference.h"
#include "core/os/relative_path.h"
#include "core/tensor/element.h"
#include "core/text/qt_text.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"

#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ks {
namespace {

constexpr int typeColumn = 2;
constexpr int valueColumn = 3;
constexpr std::array fieldsByColumn{
    &kernels::FormRow::type, &kernels::FormRow::value, &kernels::FormRow::init, &kernels::FormRow::expect};

/// Draws a box around each cell that takes a value, and offers the usual ones.
class FieldDelegate : public QStyledItemDelegate {
public:
    explicit FieldDelegate(LaunchFormView& form)
        : QStyledItemDelegate(&form)
        , m_form(form)
    {
    }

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
        using Kind = kernels::FormField::Kind;
        const kernels::FormField& field = *m_form.fieldAt(index);
        const bool namesFile = field.kind == Kind::Contents || field.kind == Kind::Reference;
        if (field.suggestions.empty() && !namesFile && field.kind != Kind::Type) {
            return QStyledItemDelegate::createEditor(parent, option, index);
        }
        auto* box = new QComboBox(parent);
        box->setEditable(true);
        box->setCompleter(nullptr);
        box->setInsertPolicy(QComboBox::NoInsert);
        if (field.kind == Kind::Type) {
            for (int type = 0; type <= static_cast<int>(tensor::lastOf(tensor::ElementType())); ++type) {
                box->addItem(text::toQString(tensor::nameOf(static_cast<tensor::ElementType>(type))));
            }
        }
        for (const std::string& suggestion : field.suggestions) {
            box->addItem(text::toQString(suggestion));
        }
        if (namesFile) {
            box->addItem(LaunchFormView::tr("Choose a File…"));
        }
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
        // A choice counts at once, so that the mouse needs no Enter.
        connect(box, &QComboBox::activated, &m_form,
            [&form = m_form, box, namesFile, cell = QPersistentModelIndex(index)](int row) {
                const bool browses = namesFile && row == box->count() - 1;
                if (browses) {
                    box->setEditText(cell.data().toString());
                }
                form.finishTyping();
                if (browses) {
                    form.browseFor(cell);
                }
            });
        return box;
    }

private:
    LaunchFormView& m_form;
};

} // namespace

LaunchFormView::LaunchFormView(Path launch)
    : QTableWidget(0, 6)
    , m_launch(std::move(launch))
{
    setHorizontalHeaderLabels({tr("Name"), {}, tr("Type"), tr("Size or value"), tr("Starts as"), tr("Expected")});
    setAccessibleName(tr("Launch form"));
    setItemDelegate(new FieldDelegate(*this));
    setShowGrid(false);
    setWordWrap(false);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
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
    const auto form = kernels::formOf(m_text, m_macros);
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
        QFont labelFont = font();
        labelFont.setBold(!each.value);
        item(row, 0)->setFont(labelFont);
        ++row;
    }
    fitColumns();
    showSpaceSize(Text::of(m_spaceSize.toStdString()));
}

void LaunchFormView::setMacros(kernels::Defines macros)
{
    m_macros = std::move(macros);
    m_rows = kernels::formOf(m_text, m_macros).value_or(m_rows);
}

void LaunchFormView::showSpaceSize(const Text& size)
{
    m_spaceSize = text::toQString(size);
    const auto heading =
        std::ranges::find_if(m_rows.rbegin(), m_rows.rend(), [](const kernels::FormRow& row) { return !row.value; });
    if (heading != m_rows.rend()) {
        const QSignalBlocker quiet(this);
        fill(static_cast<int>(m_rows.rend() - heading) - 1, valueColumn, m_spaceSize, false);
    }
}

const kernels::FormField* LaunchFormView::fieldAt(const QModelIndex& index) const
{
    if (index.column() < typeColumn) {
        return nullptr;
    }
    const std::optional<kernels::FormField>& field = m_rows.at(static_cast<std::size_t>(index.row()))
        .*fieldsByColumn.at(static_cast<std::size_t>(index.column() - typeColumn));
    return field ? &*field : nullptr;
}

std::optional<std::string> LaunchFormView::askForReference()
{
    const auto file = askForFile(this, tr("A Python File with the Reference"), m_launch.parent());
    if (!file) {
        return std::nullopt;
    }
    const auto functions = kernels::pythonFunctionsIn(*file);
    if (!functions) {
        emit announced(functions.error().text(), Severity::Error);
        return std::nullopt;
    }
    QStringList names;
    std::ranges::transform(
        *functions, std::back_inserter(names), [](const std::string& name) { return text::toQString(name); });
    bool chosen = true;
    const QString name = names.size() == 1
        ? names.front()
        : QInputDialog::getItem(this, tr("Reference"), tr("Function:"), names, 0, false, &chosen);
    return chosen ? std::optional(os::pathFrom(m_launch, *file) + ":" + name.toStdString()) : std::nullopt;
}

void LaunchFormView::browseFor(const QModelIndex& index)
{
    // The form may be filled anew while a dialog is open.
    kernels::FormField field = *fieldAt(index);
    if (field.kind == kernels::FormField::Kind::Reference) {
        field.text = askForReference().value_or(field.text);
    } else if (const auto file = askForFile(this, tr("A NumPy File"), m_launch.parent())) {
        field.text = "file " + os::pathFrom(m_launch, *file);
    }
    store(field);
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
        if (!each.value) {
            setSpan(row, 0, 1, valueColumn);
        } else if (!each.type) {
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
        const int wanted = std::min(
            width + (column == typeColumn ? 30 : 14), (column == 0 ? 14 : 22) * fontMetrics().averageCharWidth());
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
    kernels::FormField field = *fieldAt(indexFromItem(item));
    field.text = item->text().toStdString();
    store(field);
}

void LaunchFormView::store(const kernels::FormField& field)
{
    if (const auto changed = kernels::withField(m_text, field)) {
        emit launchChanged(*changed);
    } else {
        emit announced(changed.error().message, Severity::Error);
        showLaunch(m_text);
    }
}

} // namespace ks
