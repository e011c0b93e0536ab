#include "app/gui/document_tabs.h"

#include "core/tabs/file_tab.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/store_editor_page.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/caches/compare_page.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/kernels/capture/capture_page.h"
#include "widgets/kernels/kernel_tabs.h"
#include "widgets/kernels/launch/kernel_editor.h"
#include "widgets/kernels/launch/kernel_page.h"
#include "widgets/kernels/tuning/tuning_page.h"
#include "widgets/page_types.h"

#include <QMessageBox>
#include <QTabBar>
#include <QToolButton>

namespace ks {

DocumentTabs::DocumentTabs(QWidget* startPage, EditStore& edits, const DevicePicker& devices)
    : m_parts{*this, edits, devices}
{
    setDocumentMode(true);
    setUsesScrollButtons(true);
    tabBar()->setExpanding(false);
    addTab(startPage, icon("home"), tr("Start"));
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (auto* comparison = qobject_cast<ComparePage*>(currentWidget())) {
            m_latestComparison = comparison;
        } else if (auto* kernel = qobject_cast<KernelPage*>(currentWidget())) {
            m_latestKernel = kernel;
        }
    });
}

DocumentTabs::~DocumentTabs()
{
    // Pages use their navigator as they close, so they must go while this object is still whole.
    blockSignals(true);
    qDeleteAll(pages());
}

std::vector<Page*> DocumentTabs::pages() const
{
    std::vector<Page*> all;
    for (int index = 1; index < count(); ++index) {
        all.push_back(qobject_cast<Page*>(widget(index)));
    }
    return all;
}

Page* DocumentTabs::currentPage() const
{
    return qobject_cast<Page*>(currentWidget());
}

void DocumentTabs::open(const Path& path)
{
    if (const Path resolved = os::resolvedPath(path); openFile(resolved)) {
        emit opened(resolved);
    }
}

bool DocumentTabs::openFile(const Path& path)
{
    const auto kind = kindToOpen(path, m_parts.edits);
    if (kind == documents::DocumentKind::Workspace) {
        emit workspaceChosen(path);
        return true;
    }
    const Document document{path, kind ? std::optional(*kind) : std::nullopt};
    const PageType* type = pageTypeFor(document);
    if (!type) {
        const Text why = kind ? Text::tr("No page opens %1", path) : kind.error().text();
        emit announced(why, Severity::Error, os::stampOf(path) ? path : Path());
        return false;
    }
    const auto tab = type->tabFor(document);
    if (!tab) {
        announce(tab.error().text(), Severity::Error);
        return false;
    }
    openTab(*tab);
    return true;
}

void DocumentTabs::openLocation(const SourceLocation& location)
{
    if (currentPage() && currentPage()->reveal(location)) {
        return;
    }
    const Path path = os::resolvedPath(location.path);
    // A drafted launch lives on its source's page.
    for (Page* page : pages()) {
        if (auto* kernel = qobject_cast<KernelPage*>(page);
            kernel && kernel->editor().launch() == path && kernel->reveal(location)) {
            setCurrentWidget(kernel);
            return;
        }
    }
    if (openFile(path) && currentPage()) {
        currentPage()->reveal({path, location.offset, location.line, location.column});
    }
}

void DocumentTabs::openTab(const tabs::Tab& tab)
{
    const auto all = pages();
    if (const auto known = std::ranges::find_if(all, [&](const Page* page) { return page->tab().shows(tab); });
        known != all.end()) {
        setCurrentWidget(*known);
    } else {
        add(tab);
        setCurrentIndex(count() - 1);
    }
    currentWidget()->setFocus();
}

void DocumentTabs::replace(Page& page, const tabs::Tab& tab)
{
    remove(&page);
    openTab(tab);
    emit pagesChanged();
}

void DocumentTabs::add(const tabs::Tab& tab)
{
    Page* page = makePage(m_parts, tab).release();
    auto* close = new QToolButton;
    close->setIcon(icon("close", Severity::Note));
    close->setAutoRaise(true);
    close->setFixedSize(18, 18);
    close->setFocusPolicy(Qt::NoFocus);
    close->setToolTip(tr("Close"));
    close->setAccessibleName(close->toolTip());
    tabBar()->setTabButton(addTab(page, page->pageIcon(), {}), QTabBar::RightSide, close);
    const auto retitle = [this, page] {
        const int widest = 32 * fontMetrics().averageCharWidth();
        setTabText(indexOf(page), withoutMnemonics(fontMetrics().elidedText(page->title(), Qt::ElideMiddle, widest)));
        setTabToolTip(indexOf(page), plainToolTip(page->title()));
        emit pagesChanged();
    };
    connect(page, &Page::stateChanged, this, retitle);
    if (const auto* kernel = qobject_cast<KernelPage*>(page)) {
        connect(kernel, &KernelPage::tuningWanted, this, &DocumentTabs::tune);
    }
    if (const auto* capture = qobject_cast<CapturePage*>(page)) {
        connect(capture, &CapturePage::recordingWanted, this, &DocumentTabs::record);
    }
    connect(close, &QToolButton::clicked, page, [this, page] { closePage(page); }, Qt::QueuedConnection);
    retitle();
    page->reload();
}

void DocumentTabs::remove(Page* page)
{
    page->disconnect(this);
    page->job().cancel();
    removeTab(indexOf(page));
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
    remove(page);
    emit pagesChanged();
}

void DocumentTabs::replaceAll(const std::vector<tabs::Tab>& tabs, std::size_t current)
{
    for (Page* page : pages()) {
        remove(page);
    }
    for (const tabs::Tab& tab : tabs) {
        add(tab);
        if (auto* store = qobject_cast<StoreEditorPage*>(widget(count() - 1))) {
            store->assumeEdited();
        }
    }
    setCurrentIndex(static_cast<int>(current < tabs.size() ? current + 1 : tabs.size()));
    currentWidget()->setFocus();
    emit pagesChanged();
}

void DocumentTabs::compare(const descriptor::Descriptor& descriptor, std::optional<CompareSide> side)
{
    const bool full = m_latestComparison && !m_latestComparison->command().empty();
    if (!m_latestComparison || (full && !side)) {
        openTab(CompareTab());
    }
    m_latestComparison->setSide(descriptor, side);
    setCurrentWidget(m_latestComparison);
}

void DocumentTabs::useInLaunch(const descriptor::Descriptor& descriptor)
{
    if (indexOf(m_latestKernel) >= 0) {
        setCurrentWidget(m_latestKernel);
    } else if (const auto path = askForFile(this, tr("Choose a Kernel or a Launch"))) {
        open(*path);
    }
    if (auto* kernel = qobject_cast<KernelPage*>(currentWidget())) {
        kernel->takeTensors(descriptor);
    }
}

void DocumentTabs::tune(const Path& launch, std::chrono::milliseconds timeout)
{
    openTab(TuneTab{launch});
    auto* page = qobject_cast<TuningPage*>(currentWidget());
    page->setTimeout(timeout);
    page->start();
}

void DocumentTabs::record(const kernels::CaptureRequest& request)
{
    openTab(CaptureTab{request.folder});
    qobject_cast<CapturePage*>(currentWidget())->record(request);
    emit opened(request.folder);
}

void DocumentTabs::showDetails(const QObject& source, present::Facts facts)
{
    m_detailsSource = &source;
    emit detailsShown(facts);
}

void DocumentTabs::updateDetails(const QObject& source, present::Facts facts)
{
    if (m_detailsSource == &source) {
        emit detailsShown(facts);
    }
}

void DocumentTabs::announce(const Text& text, Severity severity)
{
    emit announced(text, severity, {});
}

std::vector<Path> DocumentTabs::descriptorSources() const
{
    std::vector<Path> paths;
    for (const Page* page : pages()) {
        // The sources are read together, so one that cannot be read would make the whole list fail.
        if (page->banner()->showsError()) {
            continue;
        }
        const tabs::Tab tab = page->tab();
        if (const auto* cache = tab.as<CacheTab>()) {
            paths.push_back(cache->request.traces.front());
        } else if (const auto* file = tab.as<tabs::FileTab>()) {
            const auto kind = documents::documentKindOf(file->path);
            if (kind == documents::DocumentKind::Folder || kind == documents::DocumentKind::Artifact) {
                paths.push_back(file->path);
            }
        }
    }
    return paths;
}

} // namespace ks
