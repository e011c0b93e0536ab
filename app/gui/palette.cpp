#include "app/gui/palette.h"

#include "core/present/row_search.h"
#include "core/text/qt_text.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ks {
namespace {

constexpr int detailRole = Qt::UserRole;
constexpr int placeRole = Qt::UserRole + 1;

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected) {
            painter->fillRect(option.rect, option.palette.color(QPalette::Active, QPalette::Highlight));
        }
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, QRect(8, option.rect.center().y() - 8, 16, 16), Qt::AlignCenter,
                selected ? QIcon::Selected : QIcon::Normal);
        QRect room = option.rect.adjusted(32, 0, -8, 0);
        const auto write = [&](int role, int widest, Qt::Alignment side, Severity shade) {
            const QString words = option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideMiddle, widest);
            painter->setPen(selected ? option.palette.color(QPalette::HighlightedText) : severityColour(shade));
            painter->drawText(room, static_cast<int>(side | Qt::AlignVCenter), words);
            return option.fontMetrics.horizontalAdvance(words) + 12;
        };
        room.setRight(room.right() - write(placeRole, room.width() / 3, Qt::AlignRight, Severity::Note));
        room.setLeft(room.left() + write(Qt::DisplayRole, room.width(), Qt::AlignLeft, Severity::None));
        write(detailRole, std::max(room.width(), 0), Qt::AlignLeft, Severity::Note);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 10};
    }
};

/// 0 for the best fit. None unless it holds every word.
std::optional<int> rankOf(const PaletteEntry& entry, const QString& typed)
{
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (entry.title.startsWith(typed, Qt::CaseInsensitive)) {
        return 0;
    }
    if (holdsAll(entry.title)) {
        return 1;
    }
    return holdsAll(entry.title + ' ' + entry.detail) ? std::optional(2) : std::nullopt;
}

struct FoundInSource {
    std::size_t source = 0;
    std::size_t table = 0;
    present::FoundRow row;
};

std::vector<FoundInSource> findInTables(
    const std::vector<std::vector<present::Table>>& sources, const std::string& words, const Task& task)
{
    constexpr std::size_t mostOfTable = 25;
    constexpr std::size_t mostInAll = 200;
    std::vector<FoundInSource> found;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        for (std::size_t table = 0; table < sources[source].size() && found.size() < mostInAll; ++table) {
            for (present::FoundRow& row : present::findRows(sources[source][table], words, mostOfTable, task)) {
                found.push_back({source, table, std::move(row)});
            }
        }
    }
    return found;
}

} // namespace

Palette::Palette(QWidget& window, std::vector<PaletteEntry> entries, std::vector<PaletteSource> sources)
    : QFrame(&window, Qt::Popup)
    , m_entries(std::move(entries))
    , m_sources(std::move(sources))
    , m_words(named("paletteWords", new QLineEdit))
    , m_list(named("paletteEntries", new QListWidget))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    m_words->setPlaceholderText(tr("A command, a file, or a kernel, operator or pack by its name or shape"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_words->addAction(icon("search", Severity::Note), QLineEdit::LeadingPosition);
    m_words->installEventFilter(this);
    m_list->setAccessibleName(tr("Results"));
    m_list->setItemDelegate(new EntryDelegate(m_list));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_words);
    layout->addWidget(m_list);
    connect(m_words, &QLineEdit::textChanged, this, &Palette::search);
    connect(m_words, &QLineEdit::returnPressed, this, &Palette::runCurrent);
    connect(m_list, &QListWidget::itemClicked, this, &Palette::runCurrent);
    resize(QSize(820, 440).boundedTo(window.size() - QSize(40, 100)));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 56)));
    search();
    show();
    m_words->setFocus();
}

Palette::~Palette()
{
    for (PaletteSource& source : m_sources) {
        discard(std::move(source.tables));
    }
}

void Palette::search()
{
    const QString typed = m_words->text().trimmed();
    m_runsFirst = false;
    m_shown.clear();
    m_list->clear();
    for (const int rank : {0, 1, 2}) {
        for (const PaletteEntry& entry : m_entries) {
            if (rankOf(entry, typed) == rank) {
                append(entry);
            }
        }
    }
    std::vector<std::vector<present::Table>> tables;
    std::ranges::transform(m_sources, std::back_inserter(tables), &PaletteSource::tables);
    m_searching.start([tables = std::move(tables), words = typed.toStdString()](
                          const Task& task) { return findInTables(tables, words, task); },
        [this](const std::vector<FoundInSource>& found) {
            for (const FoundInSource& each : found) {
                const PaletteSource& source = m_sources[each.source];
                const present::Table& table = source.tables[each.table];
                append({.title = text::toQString(text::printable(each.row.name.substr(0, 400))),
                    .detail = text::toQString(text::printable(each.row.rest.substr(0, 400))),
                    .place = source.title + " › " + text::toQString(table.title),
                    .icon = source.icon,
                    .run = [show = source.showRow, table, row = each.row.row] { show(table, row); }});
            }
            describeIfEmpty();
            if (m_runsFirst) {
                runCurrent();
            }
        });
}

void Palette::append(PaletteEntry entry)
{
    auto* item = new QListWidgetItem(entry.icon, entry.title, m_list);
    item->setData(detailRole, entry.detail);
    item->setData(placeRole, entry.place);
    m_shown.push_back(std::move(entry));
    if (m_shown.size() == 1) {
        m_list->setCurrentRow(0);
    }
}

void Palette::describeIfEmpty()
{
    if (m_shown.empty()) {
        auto* item = new QListWidgetItem({}, m_list);
        item->setData(detailRole, tr("Nothing that is open has that name or shape."));
        item->setFlags(Qt::NoItemFlags);
    }
}

void Palette::runCurrent()
{
    if (m_shown.empty() || m_list->currentRow() < 0) {
        m_runsFirst = m_searching.isRunning();
        return;
    }
    // Afterwards, so that the command finds the focus where it was before.
    QMetaObject::invokeMethod(
        parentWidget(), m_shown[static_cast<std::size_t>(m_list->currentRow())].run, Qt::QueuedConnection);
    close();
}

bool Palette::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool movesInList =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (movesInList) {
        QApplication::sendEvent(m_list, event);
    }
    return movesInList;
}

} // namespace ks
