#include "app/gui/tab_pane.h"

#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QMenu>
#include <QPainter>
#include <QTabBar>
#include <QToolButton>

namespace ks {

TabPane::TabPane()
{
    setDocumentMode(true);
    setUsesScrollButtons(true);
    // A wide page that is out of sight must not keep the other side from its half.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(240, 200);
    tabBar()->setExpanding(false);
    tabBar()->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* list = named("tabList", new QToolButton);
    list->setIcon(icon("list"));
    list->setToolTip(tr("All Tabs"));
    list->setAccessibleName(list->toolTip());
    list->setAutoRaise(true);
    list->setPopupMode(QToolButton::InstantPopup);
    list->setMenu(new QMenu(list));
    setCornerWidget(list);
    connect(list->menu(), &QMenu::aboutToShow, this, [this, list] { fillList(*list->menu()); });
    connect(tabBar(), &QWidget::customContextMenuRequested, this, &TabPane::showTabMenu);
    connect(this, &QTabWidget::tabBarClicked, this, [this](int index) {
        if (index >= 0) {
            emit viewChosen(widget(index));
        }
    });
}

std::vector<Page*> TabPane::pages() const
{
    std::vector<Page*> all;
    for (int index = 0; index < count(); ++index) {
        if (auto* page = qobject_cast<Page*>(widget(index))) {
            all.push_back(page);
        }
    }
    return all;
}

void TabPane::insertPage(int index, Page* page)
{
    auto* close = new QToolButton;
    close->setIcon(icon("close", Severity::Note));
    close->setAutoRaise(true);
    close->setFixedSize(18, 18);
    close->setFocusPolicy(Qt::NoFocus);
    close->setToolTip(tr("Close"));
    close->setAccessibleName(close->toolTip());
    tabBar()->setTabButton(insertTab(index, page, page->pageIcon(), {}), QTabBar::RightSide, close);
    connect(close, &QToolButton::clicked, page, [this, page] { emit closeWanted(page); }, Qt::QueuedConnection);
}

void TabPane::setTitle(const Page* page, const QString& title, const QString& tip)
{
    const int index = indexOf(page);
    // Each new text lays out every tab again.
    if (tabWhatsThis(index) != title) {
        setTabWhatsThis(index, title);
        setTabText(index,
            withoutMnemonics(fontMetrics().elidedText(title, Qt::ElideMiddle, 40 * fontMetrics().averageCharWidth())));
    }
    setTabToolTip(index, plainToolTip(tip));
}

void TabPane::setMarked(bool marked)
{
    m_marked = marked;
    update();
}

void TabPane::paintEvent(QPaintEvent* event)
{
    QTabWidget::paintEvent(event);
    if (m_marked) {
        QPainter(this).fillRect(0, tabBar()->geometry().bottom() + 1, width(), 2, accentColour());
    }
}

void TabPane::fillList(QMenu& menu)
{
    menu.clear();
    for (int index = 0; index < count(); ++index) {
        const QString title = tabWhatsThis(index).isEmpty() ? tabText(index) : withoutMnemonics(tabWhatsThis(index));
        QAction* action = menu.addAction(
            tabIcon(index), title, widget(index), [this, view = widget(index)] { emit viewChosen(view); });
        if (index == currentIndex()) {
            menu.setDefaultAction(action);
        }
    }
}

void TabPane::showTabMenu(const QPoint& point)
{
    auto* page = qobject_cast<Page*>(widget(tabBar()->tabAt(point)));
    if (!page) {
        return;
    }
    QMenu menu;
    menu.addAction(icon("split"), tr("Move to the Other Side"), page, [this, page] { emit moveWanted(page); });
    menu.addAction(tr("Close"), page, [this, page] { emit closeWanted(page); });
    menu.addAction(tr("Close the Others"), page, [this, page] {
        for (Page* other : pages()) {
            if (other != page) {
                emit closeWanted(other);
            }
        }
    });
    menu.exec(tabBar()->mapToGlobal(point));
}

} // namespace ks
