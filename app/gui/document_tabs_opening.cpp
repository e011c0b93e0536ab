#include "app/gui/document_tabs.h"
#include "app/gui/tab_pane.h"
#include "widgets/artifacts/artifact_page_types.h"
#include "widgets/artifacts/store_editor_page.h"
#include "widgets/kernels/capture/capture_page.h"
#include "widgets/kernels/launch/kernel_editor.h"
#include "widgets/kernels/launch/kernel_page.h"
#include "widgets/opening_page.h"
#include "widgets/page_types.h"

#include <QTabBar>

namespace ks {

Page* DocumentTabs::pageShowing(const tabs::Tab& tab, const Page* except) const
{
    const std::vector<Page*> all = pages();
    const auto known =
        std::ranges::find_if(all, [&](const Page* page) { return page != except && page->tab().shows(tab); });
    return known != all.end() ? *known : nullptr;
}

Page* DocumentTabs::add(PagePtr made, TabPane* pane, int index)
{
    Page* page = made.release();
    connect(page, &Page::stateChanged, this, &DocumentTabs::retitle);
    connect(&page->job(), &Job::changed, this, [this, page] {
        if (page == m_loading && !page->job().isRunning()) {
            m_loadSoon.start();
        }
    });
    if (const auto* kernel = qobject_cast<KernelPage*>(page)) {
        connect(kernel, &KernelPage::tuningWanted, this, &DocumentTabs::tune);
    }
    if (const auto* capture = qobject_cast<CapturePage*>(page)) {
        connect(capture, &CapturePage::recordingWanted, this, &DocumentTabs::record);
    }
    m_unloaded.emplace_back(page);
    m_loadSoon.start();
    pane->insertPage(index, page);
    return page;
}

void DocumentTabs::load(Page* page)
{
    if (page && std::erase(m_unloaded, page) > 0) {
        m_loading = page;
        m_loadSoon.start();
        page->reload();
    }
}

/// One at a time, so that the page in sight has the cores to itself, and the window stays quick.
void DocumentTabs::loadNext()
{
    if (!m_unloaded.empty() && !(m_loading && m_loading->job().isRunning())) {
        load(m_unloaded.front());
    }
}

Page* DocumentTabs::swap(Page& page, PagePtr successor)
{
    TabPane* pane = paneOf(&page);
    const bool wasInFront = pane->currentWidget() == &page;
    const bool wasCurrent = currentView() == &page;
    Page* added = add(std::move(successor), pane, pane->indexOf(&page) + 1);
    if (wasCurrent) {
        bringToFront(added);
    } else if (wasInFront) {
        pane->setCurrentWidget(added);
    } else {
        // It keeps its turn.
        m_unloaded.pop_back();
        m_unloaded.emplace_front(added);
    }
    remove(&page, added);
    retitle();
    return added;
}

void DocumentTabs::replace(Page& page, const tabs::Tab& tab)
{
    if (Page* known = pageShowing(tab, &page)) {
        if (currentView() == &page) {
            bringToFront(known);
        }
        remove(&page, known);
        retitle();
    } else {
        await(swap(page, makePage(m_parts, tab)), Reason::Workspace, {});
    }
}

void DocumentTabs::await(Page* page, Reason reason, const WithPage& then)
{
    auto* opening = qobject_cast<OpeningPage*>(page);
    if (!opening) {
        if (then) {
            then(*page);
        }
        return;
    }
    connect(opening, &OpeningPage::recognised, this,
        [=, this](const Recognised& file) { takeRecognised(*opening, file, reason, then); });
}

void DocumentTabs::takeRecognised(OpeningPage& opening, const Recognised& file, Reason reason, const WithPage& then)
{
    const bool hasTab = paneOf(&opening) != nullptr;
    const bool isShown = !hasTab || currentView() == &opening;
    if (!file.type && reason == Reason::Workspace) {
        // That page says why the file cannot be read.
        swap(opening, artifactPageType().make(m_parts, opening.tab()));
        return;
    }
    if (reason == Reason::Chosen && (file.type || file.isWorkspace)) {
        emit opened(file.path);
    }
    if (!file.type) {
        remove(&opening);
        retitle();
        if (file.isWorkspace) {
            emit workspaceChosen(file.path);
        } else {
            emit announced(file.tab.error().text(), Severity::Error, file.isReadable ? file.path : Path());
        }
        return;
    }
    Page* page = reason == Reason::Workspace ? nullptr : pageShowing(*file.tab, &opening);
    if (!page && hasTab) {
        page = swap(opening, file.type->make(m_parts, *file.tab));
    } else {
        if (!page) {
            page = add(file.type->make(m_parts, *file.tab), m_active);
        } else if (reason == Reason::Chosen && !file.path.host().empty() && !page->job().isRunning()
            && !page->holdsResults()) {
            // Nothing tells a page that a remote file has changed.
            page->reload();
        }
        if (!hasTab) {
            goTo(page);
        } else if (isShown) {
            bringToFront(page);
        }
        remove(&opening, page);
        retitle();
    }
    await(page, reason, then);
}

/// Most files are known at once, so the tab that waits for one appears only if that takes a while.
void DocumentTabs::openFile(const Path& path, Reason reason, const WithPage& then)
{
    constexpr std::chrono::milliseconds unnoticed(150);
    auto* opening =
        new OpeningPage(m_parts, path, reason == Reason::Chosen ? OpeningPage::Name::Given : OpeningPage::Name::Linked);
    opening->setParent(m_panes[0]);
    opening->hide();
    await(opening, reason, then);
    opening->reload();
    QTimer::singleShot(unnoticed, opening, [this, opening] {
        if (opening->job().isRunning()) {
            m_active->insertPage(-1, opening);
            retitle();
            goTo(opening);
        }
    });
}

void DocumentTabs::open(const Path& path, const WithPage& then)
{
    openFile(path, Reason::Chosen, then);
}

void DocumentTabs::openAll(const std::vector<Path>& paths)
{
    if (paths.size() == 1) {
        open(paths.front());
        return;
    }
    // A tab bar that is in sight is laid out again for each tab.
    m_active->tabBar()->hide();
    std::vector<Page*> added;
    for (const Path& path : paths) {
        added.push_back(add(std::make_unique<OpeningPage>(m_parts, path, OpeningPage::Name::Given), m_active));
        await(added.back(), Reason::Chosen, {});
    }
    retitle();
    m_active->tabBar()->show();
    if (!added.empty()) {
        goTo(added.front());
    }
}

void DocumentTabs::openLocation(const SourceLocation& location)
{
    rememberPlace();
    if (currentPage() && currentPage()->reveal(location)) {
        return;
    }
    // A drafted launch lives on its source's page.
    for (Page* page : pages()) {
        if (auto* kernel = qobject_cast<KernelPage*>(page);
            kernel && kernel->editor().launch() == os::resolvedPath(location.path) && kernel->reveal(location)) {
            bringToFront(kernel);
            return;
        }
    }
    openFile(location.path, Reason::Link, [location](Page& page) {
        page.reveal({os::resolvedPath(location.path), location.offset, location.line, location.column});
    });
}

void DocumentTabs::openTab(const tabs::Tab& tab)
{
    Page* known = pageShowing(tab);
    if (!known || known != currentView()) {
        rememberPlace();
    }
    openTabThen(tab, {});
}

void DocumentTabs::openTabThen(const tabs::Tab& tab, const WithPage& then)
{
    if (Page* known = pageShowing(tab)) {
        bringToFront(known);
        if (then) {
            then(*known);
        }
        return;
    }
    Page* page = add(makePage(m_parts, tab), m_active);
    retitle();
    bringToFront(page);
    await(page, Reason::Workspace, then);
}

void DocumentTabs::visit(const Place& place)
{
    if (!place.view) {
        openTabThen(*place.tab, [position = place.position](Page& page) { page.restore(position); });
        return;
    }
    bringToFront(place.view);
    if (Page* page = currentPage()) {
        page->restore(place.position);
    }
}

void DocumentTabs::replaceAll(const std::vector<tabs::Tab>& tabs, std::size_t current)
{
    m_unloaded.clear();
    bringToFront(m_start);
    for (Page* page : pages()) {
        remove(page);
    }
    // These are still being recognised, and have no tab yet.
    for (OpeningPage* opening : m_panes[0]->findChildren<OpeningPage*>(Qt::FindDirectChildrenOnly)) {
        remove(opening);
    }
    m_history = {};
    releaseCopiesExcept(tabs);
    m_active->tabBar()->hide();
    std::vector<Page*> added;
    for (const tabs::Tab& tab : tabs) {
        added.push_back(add(makePage(m_parts, tab), m_active));
        await(added.back(), Reason::Workspace, {});
        if (auto* store = qobject_cast<StoreEditorPage*>(added.back())) {
            store->assumeEdited();
        }
    }
    retitle();
    m_active->tabBar()->show();
    if (!added.empty()) {
        bringToFront(added[std::min(current, added.size() - 1)]);
    }
    emit historyChanged();
}

} // namespace ks
