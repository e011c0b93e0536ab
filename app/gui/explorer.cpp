#include "app/gui/explorer.h"

#include "app/gui/document_tabs.h"
#include "core/tabs/file_tab.h"
#include "core/text/qt_text.h"
#include "widgets/common/filter_box.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/kernels/sources/edit_store.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTreeWidget>

namespace ks {

Explorer::Explorer(DocumentTabs& tabs, EditStore& edits)
    : m_tabs(tabs)
    , m_edits(edits)
    , m_filter(new FilterBox)
    , m_tree(new QTreeWidget)
    , m_empty(new PlainLabel({}, Severity::Note))
{
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(10);
    m_tree->setRootIsDecorated(false);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setAccessibleName(tr("Explorer"));
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    (new QVBoxLayout(m_tree->viewport()))->addWidget(m_empty);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 0, 0);
    layout->addWidget(m_filter);
    layout->addWidget(m_tree);
    relayFocus(this, m_tree);

    // Later and once, because the change often starts in one of the rows that this replaces.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, &Explorer::rebuild);
    const auto schedule = [soon] { soon->start(); };
    connect(&tabs, &DocumentTabs::pagesChanged, this, schedule);
    connect(&tabs, &DocumentTabs::currentChanged, this, schedule);
    connect(&edits, &EditStore::changed, this, schedule);
    connect(m_filter, &FilterBox::filterChanged, this, schedule);
    connect(m_filter, &FilterBox::rowsWanted, m_tree, qOverload<>(&QWidget::setFocus));
    connect(m_tree, &QWidget::customContextMenuRequested, this, &Explorer::showMenu);
    for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_tree, chosen, this, [this](const QTreeWidgetItem* row) {
            if (const Item* item = itemOf(row)) {
                item->open();
            }
        });
    }
}

std::vector<Explorer::Item> Explorer::items() const
{
    const QStringList groups{tr("Artifacts"), tr("Traces"), tr("Comparisons"), tr("Kernels")};
    std::vector<Page*> pages = m_tabs.pages();
    std::ranges::stable_sort(pages, {}, &Page::group);
    std::vector<Item> all;
    for (Page* page : pages) {
        const tabs::Tab tab = page->tab();
        const auto* file = tab.as<tabs::FileTab>();
        all.push_back({groups[static_cast<qsizetype>(page->group())], m_tabs.titleOf(page),
            file ? text::toQString(file->path) : page->title(), page->pageIcon(), page == m_tabs.currentPage(),
            [this, alive = QPointer(page)] {
                if (alive) {
                    m_tabs.goTo(alive);
                }
            },
            tr("Close"),
            [this, alive = QPointer(page)] {
                if (alive) {
                    m_tabs.closePage(alive);
                }
            }});
    }
    for (const auto& [group, edits] : {std::pair(tr("Overrides"), &m_edits.held().overrides.texts),
             std::pair(tr("Launches"), &m_edits.held().launches)}) {
        for (const auto& edit : *edits) {
            const Path& path = edit.first;
            all.push_back({group, text::toQString(path.fileName()), text::toQString(path), icon("edit"), false,
                [this, path] { m_tabs.openLocation({path}); }, tr("Discard the Edit"),
                [this, path] { m_edits.remove(path); }});
        }
    }
    return all;
}

void Explorer::showEvent(QShowEvent* /*event*/)
{
    rebuild();
}

void Explorer::rebuild()
{
    if (!isVisible()) {
        return;
    }
    m_items = items();
    m_tree->clear();
    QTreeWidgetItem* group = nullptr;
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const Item& item = m_items[index];
        if (!item.title.contains(m_filter->text().trimmed(), Qt::CaseInsensitive)) {
            continue;
        }
        if (!group || group->text(0) != item.group) {
            group = new QTreeWidgetItem(m_tree, {item.group});
            QFont bold = font();
            bold.setWeight(QFont::DemiBold);
            group->setFont(0, bold);
            group->setFlags(Qt::ItemIsEnabled);
            group->setSizeHint(0, {0, fontMetrics().height() + 12});
            group->setExpanded(true);
        }
        auto* row = new QTreeWidgetItem(group, {item.title});
        row->setIcon(0, item.icon);
        row->setToolTip(0, plainToolTip(item.tip));
        row->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
        row->setSizeHint(0, {0, fontMetrics().height() + 8});
        if (item.current) {
            m_tree->setCurrentItem(row);
        }
    }
    m_empty->setText(m_items.empty() ? tr("Nothing is open. Drop a file or folder on the window.")
                                     : tr("Nothing matches the filter."));
    m_empty->setVisible(group == nullptr);
}

const Explorer::Item* Explorer::itemOf(const QTreeWidgetItem* row) const
{
    return row && row->parent() ? &m_items[row->data(0, Qt::UserRole).toULongLong()] : nullptr;
}

void Explorer::showMenu(const QPoint& point)
{
    if (const Item* item = itemOf(m_tree->itemAt(point))) {
        QMenu menu;
        menu.addAction(item->dropText, item->drop);
        menu.exec(m_tree->viewport()->mapToGlobal(point));
    }
}

} // namespace ks
