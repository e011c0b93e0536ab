#include "widgets/opening_page.h"

#include "core/os/remote/fetch_scope.h"
#include "core/os/remote/remote_files.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/kernels/sources/edit_store.h"
#include "widgets/page_types.h"

#include <QBoxLayout>

namespace ks {
namespace {

/// Files that exist only as edits count too.
using EditedKinds = std::map<Path, documents::DocumentKind>;

Recognised recognise(const Path& named, const EditedKinds& edited, const Task& task)
{
    const Path path = os::resolvedPath(named);
    const auto kind =
        edited.contains(path) ? Result<documents::DocumentKind>(edited.at(path)) : documents::reachDocument(path, task);
    Recognised file{.path = path, .isWorkspace = kind == documents::DocumentKind::Workspace};
    const Document document{path, kind ? std::optional(*kind) : std::nullopt};
    const PageType* type = pageTypeFor(document);
    if (!type) {
        file.tab = kind ? badInput(Text::tr("No page opens %1", path)) : Failure(kind.error());
        file.isReadable = os::stampOf(path).has_value();
        return file;
    }
    file.tab = type->tabFor(document);
    file.type = file.tab ? type : nullptr;
    return file;
}

} // namespace

OpeningPage::OpeningPage(const PageParts& parts, Path path, Name name)
    : Page(parts.workbench, PageGroup::Artifacts, "file")
    , m_edits(parts.edits)
    , m_path(std::move(path))
    , m_name(name)
{
    auto* headline = new Headline;
    headline->set(Text::tr("Opening…"), Severity::Note);
    connect(&job(), &Job::changed, headline, [this, headline] { headline->setVisible(job().isRunning()); });
    body()->addWidget(headline);
    body()->addStretch();
}

QString OpeningPage::title() const
{
    return text::toQString(m_path.fileName().empty() ? m_path : m_path.fileName());
}

void OpeningPage::reload()
{
    banner()->hide();
    EditedKinds edited;
    for (const auto& [path, text] : m_edits.held().overrides.texts) {
        edited[path] = documents::DocumentKind::KernelSource;
    }
    for (const auto& [path, text] : m_edits.held().launches) {
        edited[path] = documents::DocumentKind::Launch;
    }
    const auto look = [named = m_path, isGiven = m_name == Name::Given, edited](const Task& task) {
        return os::fetchingUnder(task, [&]() -> Result<Recognised> {
            KS_TRY(path, isGiven ? os::reachRemote(named, task) : named);
            return recognise(path, edited, task);
        });
    };
    job().start(look, [this](const Result<Recognised>& file) {
        if (!file && m_name == Name::Saved) {
            // A workspace's tab waits for its host, rather than become the page of an unreadable file.
            banner()->announce(file.error().text(), Severity::Error, tr("Reload"), [this] { reload(); });
            return;
        }
        emit recognised(file ? *file : Recognised{.path = m_path, .tab = Failure(file.error())});
    });
}

} // namespace ks
