#include "widgets/artifacts/artifact_page.h"

#include "core/artifacts/artifact_report.h"
#include "core/artifacts/metadata.h"
#include "core/artifacts/store/store_editing.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/hex_panel.h"
#include "widgets/artifacts/outline_view.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/focus_relay.h"
#include "widgets/common/labels.h"
#include "widgets/common/report_view.h"
#include "widgets/common/text_view.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ks {
namespace {

const os::FileSlice* sliceOf(const artifacts::Artifact& artifact)
{
    if (const auto* store = artifact.as<artifacts::Store>()) {
        return &store->slice;
    }
    return artifact.as<artifacts::om::Model>() ? &artifact.as<artifacts::om::Model>()->slice : nullptr;
}

} // namespace

struct ArtifactPage::Loaded {
    artifacts::ArtifactPtr artifact;
    present::Report report;
    std::vector<text::OutlineNode> metadata;
    std::optional<std::string> json;
};

ArtifactPage::ArtifactPage(Navigator& navigator, Path path, std::optional<artifacts::ArtifactKind> as)
    : Page(navigator, PageGroup::Artifacts, "chip")
    , m_path(std::move(path))
    , m_as(as)
    , m_view(new ReportView(navigator))
    , m_metadata(new OutlineView)
    , m_json(new TextView)
    , m_hex(new HexPanel)
    , m_binary(new QPushButton(tr("Show Binary")))
    , m_extract(new QPushButton(tr("Extract All…")))
    , m_edit(new QPushButton(tr("Edit a Copy")))
    , m_replay(new QPushButton(tr("Replay")))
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
        m_view->headline()->addWidget(button);
        button->hide();
    }
    auto* diff = new QPushButton(tr("Diff Against…"));
    m_view->headline()->addWidget(diff);
    connect(diff, &QPushButton::clicked, this, [this] {
        if (const auto other = askForFile(this, tr("Diff Against"), m_path.parent())) {
            navigator().openTab(workspace::DiffTab{m_path, *other});
        }
    });
    connect(m_binary, &QPushButton::clicked, this, [this] {
        const artifacts::Pack& pack = *m_artifact->as<artifacts::Pack>();
        navigator().openTab(workspace::PayloadTab{pack.binaryPath(), pack.binaryName});
    });
    m_replay->setToolTip(tr("Replay its operators through a cache, and explain the misses"));
    connect(m_replay, &QPushButton::clicked, this, [this] { navigator().openTab(caches::CacheQuestion{{m_path}}); });
    connect(m_extract, &QPushButton::clicked, this, &ArtifactPage::extractAll);
    connect(m_edit, &QPushButton::clicked, this, &ArtifactPage::editCopy);
}

QString ArtifactPage::title() const
{
    return text::toQString(m_path.fileName());
}

std::vector<std::string> ArtifactPage::command() const
{
    std::vector<std::string> words{"inspect", "--hash", m_path.utf8()};
    if (m_as) {
        words.insert(words.end(), {"--as", std::string(artifacts::nameOf(*m_as))});
    }
    return words;
}

void ArtifactPage::reload()
{
    banner()->hide();
    m_view->headline()->set(Text::tr("Reading…"), Severity::Note);
    watch({m_path});
    load(false);
}

void ArtifactPage::load(bool hash)
{
    job().start(
        [path = m_path, options = artifacts::ReadOptions{hash, m_as}](const Task& task) -> Result<Loaded> {
            KS_TRY(read, artifacts::readArtifact(path, options, task));
            const auto artifact = std::make_shared<const artifacts::Artifact>(std::move(read));
            Loaded loaded{artifact, artifacts::artifactReport(artifact), artifacts::metadataOf(*artifact)};
            if (!sliceOf(*artifact)) {
                loaded.json = text::readTextFile(path, text::maxJsonBytes).value_or("");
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

    const os::FileSlice* slice = sliceOf(*m_artifact);
    m_view->setViewShown(m_hex, slice != nullptr);
    if (slice) {
        m_hex->view()->setBytes(
            *slice, [artifact = m_artifact](ByteRange window) { return artifacts::fieldsIn(*artifact, window); });
    }
    const artifacts::Pack* pack = m_artifact->as<artifacts::Pack>();
    if (pack && pack->binary) {
        watch({m_path, pack->binaryPath()});
    }
    m_binary->setVisible(pack && pack->binary);
    m_extract->setVisible(slice != nullptr);
    m_replay->setVisible(m_artifact->as<artifacts::om::Model>() != nullptr);
    m_edit->setVisible(m_artifact->as<artifacts::Store>() != nullptr);
    if (const auto location = std::exchange(m_wantedLocation, {})) {
        reveal(*location);
    }
}

bool ArtifactPage::reveal(const SourceLocation& location)
{
    if (location.path != m_path) {
        return false;
    }
    if (!m_artifact) {
        m_wantedLocation = location;
    } else if (location.offset && sliceOf(*m_artifact)) {
        m_view->showView(m_hex);
        m_hex->view()->select({*location.offset, 1});
    } else if (location.line > 0) {
        m_view->showView(m_json);
        m_json->showLine(location.line);
    }
    return true;
}

void ArtifactPage::extractAll()
{
    const auto folder = askForFolder(this, tr("Extract Into"));
    if (!folder) {
        return;
    }
    startSideJob(
        this,
        [artifact = m_artifact, folder](
            const Task& task) { return artifacts::extractPayloads(artifacts::payloadsOf(*artifact), *folder, task); },
        [this, folder](const Result<std::vector<Path>>& written) {
            if (written) {
                banner()->announce(Text::tr("Files written to %1: %2", *folder, written->size()), Severity::Success);
            } else {
                banner()->announce(written.error());
            }
        });
}

void ArtifactPage::editCopy()
{
    if (auto draft = artifacts::editableDraft(*m_artifact)) {
        navigator().openTab(workspace::StoreTab{std::move(*draft)});
    } else {
        banner()->announce(draft.error());
    }
}

} // namespace ks
