#include "app/gui/document_tabs.h"
#include "widgets/artifacts/artifact_page.h"
#include "widgets/artifacts/folder_page.h"
#include "widgets/caches/compare_page.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/kernels/capture/capture_page.h"
#include "widgets/kernels/launch/kernel_page.h"
#include "widgets/kernels/tuning/tuning_page.h"

namespace ks {

void DocumentTabs::compare(const descriptor::Descriptor& descriptor, std::optional<CompareSide> side)
{
    const bool full = m_latestComparison && !m_latestComparison->command().empty();
    if (!m_latestComparison || (full && !side)) {
        openTab(CompareTab());
    }
    m_latestComparison->setSide(descriptor, side);
    goTo(m_latestComparison);
}

void DocumentTabs::useInLaunch(const descriptor::Descriptor& descriptor)
{
    const auto give = [descriptor](Page& page) {
        if (auto* kernel = qobject_cast<KernelPage*>(&page)) {
            kernel->takeTensors(descriptor);
        }
    };
    if (m_latestKernel && paneOf(m_latestKernel)) {
        goTo(m_latestKernel);
        give(*m_latestKernel);
    } else if (const auto path = askForFile(this, tr("Choose a Kernel or a Launch"))) {
        open(*path, give);
    }
}

void DocumentTabs::tune(const Path& launch, std::chrono::milliseconds timeout)
{
    openTab(TuneTab{launch});
    qobject_cast<TuningPage*>(currentPage())->setTimeout(timeout);
}

void DocumentTabs::record(const kernels::CaptureRequest& request)
{
    openTab(CaptureTab{request.folder});
    qobject_cast<CapturePage*>(currentPage())->record(request);
    emit opened(request.folder);
}

void DocumentTabs::showDetails(const QObject& source, present::Facts facts)
{
    // The page on the other side may select a row of its own as it loads.
    const auto* widget = qobject_cast<const QWidget*>(&source);
    const std::vector<QWidget*> views = viewsInSight();
    const auto holder =
        std::ranges::find_if(views, [widget](const QWidget* view) { return view->isAncestorOf(widget); });
    const QWidget* view = holder != views.end() ? *holder : currentView();
    m_details[view] = {&source, std::move(facts)};
    if (view == currentView()) {
        emit detailsShown(m_details[view].facts, true);
    }
}

void DocumentTabs::updateDetails(const QObject& source, present::Facts facts)
{
    const auto held = std::ranges::find_if(m_details, [&](const auto& each) { return each.second.source == &source; });
    if (held == m_details.end()) {
        return;
    }
    held->second.facts = std::move(facts);
    if (held->first == currentView()) {
        emit detailsShown(held->second.facts, false);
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
        } else if (qobject_cast<const FolderPage*>(page) || qobject_cast<const ArtifactPage*>(page)) {
            paths.push_back(tab.inputs().front());
        }
    }
    return paths;
}

} // namespace ks
