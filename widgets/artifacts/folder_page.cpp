#include "widgets/artifacts/folder_page.h"

#include "core/artifacts/triton/triton_report.h"
#include "core/caches/importers/recordings.h"
#include "core/kernels/isa/binary_meter.h"
#include "core/kernels/sources/source_tree.h"
#include "core/profiles/ascend/profile_files.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"
#include "widgets/kernels/kernel_tabs.h"
#include "widgets/profiles/profile_tabs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace ks {
namespace {

struct Scanned {
    present::Report report;
    std::vector<Path> folders;
    artifacts::InventoryPtr inventory;
    std::size_t fingerprint = 0;
    bool hasProfile = false;
    bool hasLogs = false;
    bool hasKernels = false;
};

/// At most 200 folders are watched, since the system limits the number of watches.
std::vector<Path> foldersToWatch(const artifacts::Inventory& inventory)
{
    constexpr std::size_t most = 200;
    std::vector<Path> folders{inventory.root};
    for (const artifacts::ArtifactPtr& artifact : inventory.artifacts) {
        if (Path folder = artifact->path().parent(); folder != folders.back() && folders.size() < most) {
            folders.push_back(std::move(folder));
        }
    }
    return folders;
}

Result<Scanned> scan(const artifacts::InspectRequest& request, const JobTask& task,
    const std::function<void(present::Report)>& showEarly)
{
    // Each early report covers all rows so far, so they come ever more rarely.
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    auto next = start + std::chrono::milliseconds(100);
    const auto onGrowth = [&](const artifacts::Inventory& soFar) {
        if (Clock::now() >= next) {
            auto report = std::make_shared<present::Report>(artifacts::report(artifacts::InspectResult{
                .inventory = std::make_shared<artifacts::Inventory>(soFar), .explains = false}));
            report->headline = Text::tr("So far: %1", report->headline);
            report->severity = Severity::Note;
            task.post([report, showEarly] { showEarly(std::move(*report)); });
            next = Clock::now() + (Clock::now() - start) / 2;
        }
    };
    KS_TRY(result, artifacts::inspect(request, task, onGrowth));
    const Path& folder = request.path;
    const std::vector<text::FoundFile> files = text::filesBelow(folder, task);
    return Scanned{
        .report = artifacts::report(result),
        .folders = foldersToWatch(*result.inventory),
        .inventory = result.inventory,
        .fingerprint = artifacts::fingerprintOnDisk(*result.inventory, task),
        // A raw profile is an error, which its page explains.
        .hasProfile = profiles::ProfileSearch().addFolder(files).value_or(true),
        .hasLogs = !caches::logsAmong(files, task).empty(),
        .hasKernels = kernels::holdsKernelSources(folder, task),
    };
}

} // namespace

FolderPage::FolderPage(Navigator& navigator, Path folder)
    : Page(navigator, PageGroup::Artifacts, "folder")
    , m_folder(std::move(folder))
    , m_view(new ReportView(navigator))
    , m_loader(named("loader", new QComboBox))
    , m_select(named("selectBinary", new QPushButton(tr("Select Binary"))))
    , m_replay(named("replay", new QPushButton(tr("Replay"))))
{
    m_loader->addItems({tr("Any loader"), tr("For GE"), tr("For MindSpore")});
    m_loader->setAccessibleName(tr("Loader"));
    m_loader->setToolTip(tr("List each pack that this framework would refuse as a problem"));
    connect(m_loader, &QComboBox::currentIndexChanged, this, &FolderPage::reload);
    m_view->addControl(m_loader);
    auto* diff = named("diffAgainst", new QPushButton(tr("Diff Against…")));
    connect(diff, &QPushButton::clicked, this, [this] {
        if (const auto other = os::stampOnDisk(m_folder)
                ? askForInputFile(this, tr("Diff Against"), m_folder.parent())
                : askForInputFolder(this, tr("Diff Against"), m_folder.parent())) {
            this->navigator().openTab(DiffTab{m_folder, *other});
        }
    });
    connect(m_replay, &QPushButton::clicked, this, [this] { this->navigator().openTab(CacheTab{{{m_folder}}}); });
    m_select->setToolTip(tr("Find the binary that serves a call"));
    connect(m_select, &QPushButton::clicked, this, [this] { this->navigator().openTab(SelectTab{m_folder}); });
    for (QPushButton* button : {m_replay, m_select, diff}) {
        m_view->addControl(button);
    }
    m_select->hide();
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);
    connect(&m_poll, &QTimer::timeout, this, &FolderPage::checkFiles);
}

FolderPage::~FolderPage()
{
    releaseInBackground(std::move(m_inventory));
}

void FolderPage::checkFiles()
{
    if (!isVisible() || job().isRunning() || m_checking.isRunning() || !m_folder.host().empty()) {
        return;
    }
    m_checking.start(
        [inventory = m_inventory](const Task& task) { return artifacts::fingerprintOnDisk(*inventory, task); },
        [this](std::size_t fingerprint) {
            if (std::exchange(m_fingerprint, fingerprint) != fingerprint) {
                fileChanged(m_folder, !os::isFolder(m_folder));
            }
        });
}

QString FolderPage::title() const
{
    return text::toQString(m_folder.fileName().empty() ? m_folder : m_folder.fileName());
}

artifacts::InspectRequest FolderPage::request() const
{
    artifacts::InspectRequest wanted{.path = m_folder, .hash = true, .meter = kernels::measureBinary};
    // The box lists "Any loader" first, and then the loaders in their order.
    if (const int row = m_loader->currentIndex(); row > 0) {
        wanted.loader = static_cast<artifacts::Loader>(row - 1);
    }
    return wanted;
}

void FolderPage::reload()
{
    banner()->hide();
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    const auto showEarly = [this](present::Report report) { showReport(std::move(report)); };
    job().start([wanted = request(), showEarly](const JobTask& task) { return scan(wanted, task, showEarly); },
        [this](Result<Scanned> scanned) {
            if (!scanned) {
                m_view->setReport({Text::tr("Nothing could be read"), Severity::Note});
                showError(scanned.error());
                return;
            }
            watch(scanned->folders);
            m_checking.cancel();
            releaseInBackground(std::exchange(m_inventory, scanned->inventory));
            offerControls();
            m_fingerprint = scanned->fingerprint;
            // A larger folder is polled more rarely, so that polling takes only a few percent of one core.
            m_poll.start(std::chrono::milliseconds(1500 + m_inventory->artifacts.size() / 5));
            showReport(std::move(scanned->report));
            tabs::Tab other = scanned->hasLogs ? tabs::Tab(CacheTab{{{m_folder}}}) : LibraryTab{m_folder};
            if (scanned->hasProfile) {
                other = HotspotsTab{{m_folder}};
            }
            const auto follow = [this, other] { navigator().openTab(other); };
            if (scanned->hasProfile) {
                banner()->announce(
                    Text::tr("This folder holds a profile."), Severity::None, tr("Open the Profile"), follow);
            } else if (scanned->hasLogs) {
                banner()->announce(
                    Text::tr("This folder holds logs."), Severity::None, tr("Explain the Misses"), follow);
            } else if (scanned->hasKernels) {
                banner()->announce(
                    Text::tr("This folder holds OpenCL kernels."), Severity::None, tr("List the Kernels"), follow);
            }
            if ((scanned->hasProfile || scanned->hasLogs || scanned->hasKernels) && m_inventory->artifacts.empty()
                && !m_inventory->package) {
                navigator().replace(*this, other);
            }
        });
}

void FolderPage::offerControls()
{
    const auto& all = m_inventory->artifacts;
    const bool isOfTriton = !all.empty() && artifacts::tritonPacksAmong(all).size() == all.size();
    m_select->setVisible(m_inventory->package != nullptr);
    m_loader->setVisible(!isOfTriton);
    m_replay->setText(isOfTriton ? tr("Explain the Variants") : tr("Replay"));
    m_replay->setToolTip(isOfTriton
            ? tr("Say why each kernel was compiled so often, and what ends that")
            : tr("Replay its profile, logs or entries through a cache, and explain the misses"));
}

void FolderPage::showReport(present::Report report)
{
    setProblems(std::move(report.problems));
    m_view->setReport(std::move(report));
}

} // namespace ks
