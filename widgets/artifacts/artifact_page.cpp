#include "widgets/artifacts/artifact_page.h"

#include "core/artifacts/extract.h"
#include "core/artifacts/om/model.h"
#include "core/artifacts/store/store_editing.h"
#include "core/kernels/isa/binary_meter.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/artifacts/hex_panel.h"
#include "widgets/artifacts/outline_view.h"
#include "widgets/caches/cache_tabs.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/report_view.h"
#include "widgets/common/text_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ks {

struct ArtifactPage::Loaded {
    artifacts::ArtifactPtr artifact;
    present::Report report;
    std::vector<text::OutlineNode> metadata;
    std::optional<std::string> json;
};

ArtifactPage::ArtifactPage(Navigator& navigator, Path path, const artifacts::ArtifactFormat* as)
    : Page(navigator, PageGroup::Artifacts, "chip")
    , m_request{.path = std::move(path), .as = as, .hash = true, .meter = kernels::measureBinary}
    , m_view(new ReportView(navigator))
    , m_metadata(named("metadata", new OutlineView))
    , m_json(named("json", new TextView))
    , m_hex(named("bytes", new HexPanel))
    , m_binary(named("showBinaryBeside", new QPushButton(tr("Show Binary"))))
    , m_extract(named("extractAll", new QPushButton(tr("Extract All…"))))
    , m_edit(named("editCopy", new QPushButton(tr("Edit a Copy"))))
    , m_replay(named("replay", new QPushButton(tr("Replay"))))
{
    m_view->addView(m_metadata, tr("Metadata"));
    m_view->addView(m_json, tr("JSON"));
    m_view->addView(m_hex, tr("Bytes"));
    connect(m_view, &ReportView::bytesWanted, this, [this](ByteRange range) {
        m_view->showView(m_hex);
        m_hex->view()->select(range);
    });
    addButtons();
    body()->addWidget(m_view, 1);
    relayFocus(this, m_view);
}

ArtifactPage::~ArtifactPage()
{
    releaseInBackground(std::move(m_artifact));
}

void ArtifactPage::addButtons()
{
    for (QPushButton* button : {m_binary, m_replay, m_extract, m_edit}) {
        m_view->addControl(button);
        button->hide();
    }
    auto* diff = named("diffAgainst", new QPushButton(tr("Diff Against…")));
    m_view->addControl(diff);
    connect(diff, &QPushButton::clicked, this, [this] {
        if (const auto other = askForInputFile(this, tr("Diff Against"), m_request.path.parent())) {
            navigator().openTab(DiffTab{m_request.path, *other});
        }
    });
    connect(m_binary, &QPushButton::clicked, this, &ArtifactPage::showBinary);
    m_replay->setToolTip(tr("Replay its operators through a cache, and explain the misses"));
    connect(m_replay, &QPushButton::clicked, this, [this] { navigator().openTab(CacheTab{{{m_request.path}}}); });
    connect(m_extract, &QPushButton::clicked, this, &ArtifactPage::extractAll);
    connect(m_edit, &QPushButton::clicked, this, &ArtifactPage::editCopy);
}

QString ArtifactPage::title() const
{
    return text::toQString(m_request.path.fileName());
}

tabs::Tab ArtifactPage::tab() const
{
    return tabs::FileTab{m_request.path, artifacts::forcedFormatName(m_request.as)};
}

void ArtifactPage::reload()
{
    banner()->hide();
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    watch({m_request.path});
    load(false);
}

void ArtifactPage::load(bool hash)
{
    artifacts::InspectRequest request = m_request;
    request.hash = hash;
    job().start(
        [request](const Task& task) -> Result<Loaded> {
            KS_TRY(result, artifacts::inspect(request, task));
            const artifacts::ArtifactPtr artifact = result.file();
            if (!artifact) {
                return badInput(Text::tr("this now stands for a folder; open it again"), {request.path});
            }
            Loaded loaded{artifact, artifacts::report(result), artifact->content->metadata()};
            if (!artifact->content->bytes()) {
                loaded.json = text::readTextFile(request.path, text::maxJsonBytes).value_or("");
            }
            return loaded;
        },
        [this, hash](Result<Loaded> loaded) {
            if (!loaded) {
                m_view->headline()->set(Text::tr("Nothing could be read"), Severity::Note);
                showError(loaded.error());
                return;
            }
            present(std::move(*loaded));
            if (!hash) {
                load(true);
            }
        });
}

void ArtifactPage::present(Loaded loaded)
{
    releaseInBackground(std::exchange(m_artifact, loaded.artifact));
    setProblems(std::move(loaded.report.problems));
    m_view->setReport(std::move(loaded.report));
    m_view->setViewShown(m_metadata, !loaded.metadata.empty());
    m_metadata->setOutline(std::move(loaded.metadata));
    m_view->setViewShown(m_json, loaded.json.has_value());
    if (const std::string json = loaded.json.value_or(""); m_json->toPlainText() != text::toQString(json)) {
        m_json->setText(json);
    }

    const os::FileSlice* slice = m_artifact->content->bytes();
    m_view->setViewShown(m_hex, slice != nullptr);
    if (slice) {
        m_hex->view()->setBytes(
            *slice, [artifact = m_artifact](ByteRange window) { return artifact->content->fieldsIn(window); });
    }
    const Path binary = m_artifact->content->binaryBeside();
    const bool hasBinary = !binary.empty() && !artifacts::payloadsOf(*m_artifact).empty();
    if (hasBinary) {
        watch({m_request.path, binary});
    }
    m_binary->setVisible(hasBinary);
    m_extract->setVisible(slice != nullptr);
    m_replay->setVisible(m_artifact->content->holdsGraph());
    const bool isModel = m_artifact->as<artifacts::om::Model>() != nullptr;
    m_edit->setText(isModel ? tr("Edit Libraries") : tr("Edit a Copy"));
    m_edit->setVisible(isModel || m_artifact->as<artifacts::Store>() != nullptr);
    if (const auto location = std::exchange(m_wantedLocation, {})) {
        reveal(*location);
    }
}

bool ArtifactPage::reveal(const SourceLocation& location)
{
    if (location.path != m_request.path) {
        return false;
    }
    if (!m_artifact) {
        m_wantedLocation = location;
    } else if (location.offset && m_artifact->content->bytes()) {
        m_view->showView(m_hex);
        m_hex->view()->select({*location.offset, 1});
    } else if (location.line > 0) {
        m_view->showView(m_json);
        m_json->showLine(location.line);
    }
    return true;
}

void ArtifactPage::showBinary()
{
    const Path binary = m_artifact->content->binaryBeside();
    navigator().openTab(PayloadTab{binary, binary.fileName().utf8()});
}

void ArtifactPage::extractAll()
{
    const auto folder = askForFolder(this, tr("Extract Into"));
    if (!folder) {
        return;
    }
    const artifacts::ExtractRequest request{.file = m_request.path, .folder = *folder, .as = m_request.as};
    startSideJob(
        this, [request](const Task& task) { return artifacts::extract(request, task); },
        [this](const Result<artifacts::ExtractResult>& result) {
            if (result) {
                banner()->announce(artifacts::report(*result).headline, Severity::Success);
            } else {
                banner()->announce(result.error());
            }
        });
}

void ArtifactPage::editCopy()
{
    if (auto draft = artifacts::editableDraft(*m_artifact)) {
        navigator().openTab(StoreTab{std::move(*draft)});
    } else {
        banner()->announce(draft.error());
    }
}

} // namespace ks
