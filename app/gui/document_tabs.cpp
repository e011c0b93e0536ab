#include "app/gui/document_tabs.h"

#include "app/gui/tab_pane.h"
#include "app/gui/tab_titles.h"
#include "core/os/remote/remote_files.h"
#include "core/os/unpacked.h"
#include "core/text/qt_text.h"
#include "widgets/caches/compare_page.h"
#include "widgets/common/theme.h"
#include "widgets/kernels/launch/kernel_page.h"

#include <QApplication>
#include <QMessageBox>

namespace ks {

DocumentTabs::DocumentTabs(QWidget* startPage, EditStore& edits, const DevicePicker& devices)
    : m_parts{*this, edits, devices, m_kernelTools}
    , m_start(startPage)
    , m_panes{new TabPane, new TabPane}
    , m_active(m_panes[0])
{
    setChildrenCollapsible(false);
    m_panes[0]->addTab(startPage, icon("home"), tr("Start"));
    for (TabPane* pane : m_panes) {
        addWidget(pane);
        connect(pane, &QTabWidget::currentChanged, this, &DocumentTabs::followCurrentView);
        connect(pane, &TabPane::viewChosen, this, &DocumentTabs::goTo);
        connect(pane, &TabPane::closeWanted, this, &DocumentTabs::closePage);
        connect(pane, &TabPane::moveWanted, this, &DocumentTabs::moveToOtherSide);
    }
    m_panes[1]->hide();
    m_loadSoon.setSingleShot(true);
    connect(&m_loadSoon, &QTimer::timeout, this, &DocumentTabs::loadNext);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* /*before*/, const QWidget* now) {
        for (TabPane* pane : m_panes) {
            if (pane->isAncestorOf(now) && pane->count() > 0) {
                activate(pane);
            }
        }
    });
}

DocumentTabs::~DocumentTabs()
{
    // Pages use their navigator as they close, so they must go while this object is still whole.
    blockSignals(true);
    qApp->disconnect(this);
    for (TabPane* pane : m_panes) {
        pane->disconnect(this);
    }
    qDeleteAll(findChildren<Page*>());
    os::releaseUnpackedExcept({});
    os::releaseHostsExcept({});
}

std::vector<Page*> DocumentTabs::pages() const
{
    std::vector<Page*> all = m_panes[0]->pages();
    std::ranges::copy(m_panes[1]->pages(), std::back_inserter(all));
    return all;
}

QWidget* DocumentTabs::currentView() const
{
    return m_active->count() > 0 ? m_active->currentWidget() : m_panes[0]->currentWidget();
}

Page* DocumentTabs::currentPage() const
{
    return qobject_cast<Page*>(currentView());
}

std::vector<QWidget*> DocumentTabs::viewsInSight() const
{
    std::vector<QWidget*> views{m_panes[0]->currentWidget(), m_panes[1]->currentWidget()};
    std::erase(views, nullptr);
    return views;
}

TabPane* DocumentTabs::paneOf(const QWidget* view) const
{
    const auto* found = std::ranges::find_if(m_panes, [view](const TabPane* pane) { return pane->indexOf(view) >= 0; });
    return found != m_panes.end() ? *found : nullptr;
}

QString DocumentTabs::titleOf(const Page* page) const
{
    const TabPane* pane = paneOf(page);
    return pane->tabWhatsThis(pane->indexOf(page));
}

void DocumentTabs::retitle()
{
    const std::vector<Page*> all = pages();
    std::vector<TitledFile> files;
    for (const Page* page : all) {
        const std::vector<Path> inputs = page->tab().inputs();
        const auto named = std::ranges::find_if_not(inputs, &Path::empty);
        files.push_back({page->title(), named != inputs.end() ? *named : Path()});
    }
    const std::vector<QString> titles = distinctTitles(files);
    for (std::size_t index = 0; index < all.size(); ++index) {
        const auto& [title, file] = files[index];
        paneOf(all[index])
            ->setTitle(all[index], titles[index], file.empty() ? title : title + '\n' + text::toQString(file));
    }
    emit pagesChanged();
}

void DocumentTabs::activate(TabPane* pane)
{
    m_active = pane;
    for (TabPane* each : m_panes) {
        each->setMarked(each == m_active && m_panes[1]->count() > 0);
    }
    followCurrentView();
}

void DocumentTabs::followCurrentView()
{
    for (QWidget* view : viewsInSight()) {
        load(qobject_cast<Page*>(view));
    }
    QWidget* view = currentView();
    if (std::exchange(m_followed, view) == view) {
        return;
    }
    if (auto* comparison = qobject_cast<ComparePage*>(view)) {
        m_latestComparison = comparison;
    } else if (auto* kernel = qobject_cast<KernelPage*>(view)) {
        m_latestKernel = kernel;
    }
    emit currentChanged();
    emit detailsShown(m_details[view].facts, false);
}

void DocumentTabs::bringToFront(QWidget* view)
{
    TabPane* pane = paneOf(view);
    // On a page that has never had the focus, Qt would give it to whatever comes first.
    QWidget* focused = view->focusWidget() ? view->focusWidget() : view;
    pane->setCurrentWidget(view);
    activate(pane);
    focused->setFocus();
}

void DocumentTabs::goTo(QWidget* view)
{
    if (view != currentView()) {
        rememberPlace();
    }
    bringToFront(view);
}

void DocumentTabs::stepTab(int by)
{
    const TabPane* pane = paneOf(currentView());
    goTo(pane->widget((pane->currentIndex() + pane->count() + by) % pane->count()));
}

void DocumentTabs::detach(Page* page)
{
    if (TabPane* pane = paneOf(page)) {
        pane->removeTab(pane->indexOf(page));
    }
    if (m_panes[1]->count() == 0 && !m_panes[1]->isHidden()) {
        m_panes[1]->hide();
        activate(m_panes[0]);
    }
}

void DocumentTabs::moveToOtherSide(Page* page)
{
    TabPane* other = paneOf(page) == m_panes[0] ? m_panes[1] : m_panes[0];
    detach(page);
    other->insertPage(-1, page);
    if (other->isHidden()) {
        other->show();
        setSizes({width(), width()});
    }
    retitle();
    bringToFront(page);
}

void DocumentTabs::remove(Page* page, Page* successor)
{
    page->disconnect(this);
    page->job().cancel();
    m_history.handOver(page, successor);
    std::erase(m_unloaded, page);
    detach(page);
    m_details.erase(page);
    page->deleteLater();
    if (page == m_latestComparison) {
        m_latestComparison = nullptr;
    }
}

void DocumentTabs::closePage(Page* page)
{
    if (page->holdsUnsavedWork()
        && QMessageBox::question(this, tr("Close"), tr("This store has changes that are not written anywhere."),
               QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel)
            != QMessageBox::Discard) {
        return;
    }
    if (page == currentView()) {
        rememberPlace();
    }
    remove(page);
    retitle();
    std::vector<tabs::Tab> open;
    std::ranges::transform(pages(), std::back_inserter(open), &Page::tab);
    releaseCopiesExcept(open);
}

void DocumentTabs::releaseCopiesExcept(const std::vector<tabs::Tab>& tabs)
{
    std::vector<Path> inUse;
    for (const tabs::Tab& tab : tabs) {
        std::ranges::copy(tab.inputs(), std::back_inserter(inUse));
    }
    discard(os::releaseUnpackedExcept(inUse));
    releaseInBackground(os::releaseHostsExcept(inUse));
}

Place DocumentTabs::here() const
{
    Place place{currentView()};
    if (const Page* page = currentPage()) {
        place.position = page->position();
        if (!page->holdsUnsavedWork()) {
            place.tab = page->tab();
        }
    }
    return place;
}

void DocumentTabs::rememberPlace()
{
    m_history.remember(here());
    emit historyChanged();
}

void DocumentTabs::back()
{
    if (const auto place = m_history.back(here())) {
        visit(*place);
    }
    emit historyChanged();
}

void DocumentTabs::forward()
{
    if (const auto place = m_history.forward(here())) {
        visit(*place);
    }
    emit historyChanged();
}

} // namespace ks
