#include "widgets/common/open_remote_dialog.h"

#include "core/base/strings.h"
#include "core/os/remote/remote_files.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace ks {
namespace {

/// A list of more would take seconds to fill, and nobody would read it.
constexpr std::size_t mostShownNames = 5000;

/// In this dialog, a bare word is a host.
Path withColon(const QString& typed)
{
    const std::string text(trimmed(typed.toStdString()));
    return contains(text, ":") || contains(text, "/") ? text : text + ":";
}

} // namespace

OpenRemoteDialog::OpenRemoteDialog(QWidget* parent, const std::vector<Path>& known)
    : QDialog(parent)
    , m_banner(new Banner)
    , m_place(named("remotePlace", new QComboBox))
    , m_names(named("remoteNames", new QListWidget))
    , m_status(named("remoteStatus",
          new PlainLabel(
              tr("Enter lists a folder. It takes your own ssh, and a login without a prompt."), Severity::Note)))
{
    setWindowTitle(tr("Open Remote"));
    m_place->setEditable(true);
    m_place->setInsertPolicy(QComboBox::NoInsert);
    m_place->setCompleter(nullptr);
    m_place->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_place->lineEdit()->setPlaceholderText("user@gpu1:work/kernel_meta");
    for (const Path& path : known) {
        m_place->addItem(text::toQString(path));
    }
    m_place->lineEdit()->selectAll();
    m_place->installEventFilter(this);
    m_names->installEventFilter(this);
    m_names->setUniformItemSizes(true);
    m_names->setAccessibleName(tr("Files and folders"));
    auto* label = new QLabel(tr("&Host:path"));
    label->setBuddy(m_place);
    auto* list = named("listRemote", new QPushButton(tr("&List")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    m_open = named("openRemotePlace", buttons->button(QDialogButtonBox::Open));

    connect(list, &QPushButton::clicked, this, [this] { visit(withColon(m_place->currentText()), OnFolder::List); });
    connect(m_place, &QComboBox::activated, list, &QPushButton::click);
    connect(m_place->lineEdit(), &QLineEdit::textEdited, m_names, &QListWidget::clearSelection);
    connect(m_place, &QComboBox::editTextChanged, this, &OpenRemoteDialog::followSelection);
    connect(m_names, &QListWidget::itemSelectionChanged, this, &OpenRemoteDialog::followSelection);
    connect(m_names, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        visit(m_folder / item->data(Qt::UserRole).toByteArray().toStdString(), OnFolder::List);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { visit(selected(), OnFolder::Open); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_job, &Job::changed, this, [this] {
        if (m_job.isRunning()) {
            m_status->setText(text::toQString(m_job.progress().activity) + "…");
        }
    });
    connect(&m_job, &Job::aborted, this, [this](const Error& error) {
        m_banner->announce(error);
        m_status->setText({});
    });

    auto* top = new QHBoxLayout;
    top->addWidget(label);
    top->addWidget(m_place, 1);
    top->addWidget(list);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addLayout(top);
    layout->addWidget(m_names, 1);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    resize(680, 460);
    followSelection();
}

void OpenRemoteDialog::startInFolder(const Path& folder)
{
    auto* here = named(
        "thisMachine", findChild<QDialogButtonBox*>()->addButton(tr("This &Machine…"), QDialogButtonBox::ResetRole));
    connect(here, &QPushButton::clicked, this, &QDialog::accept);
    visit(folder, OnFolder::List);
}

bool OpenRemoteDialog::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched == m_place && key == Qt::Key_Down && m_names->count() > 0) {
        m_names->setFocus();
        m_names->setCurrentRow(std::min(1, m_names->count() - 1));
        return true;
    }
    if (watched == m_names && key == Qt::Key_Backspace && !m_folder.empty()) {
        visit(m_folder.parent(), OnFolder::List);
        return true;
    }
    return false;
}

/// Enter must not press Open, which would search a whole home folder while the user only looks for the way.
void OpenRemoteDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    } else if (!m_names->hasFocus()) {
        visit(withColon(m_place->currentText()), OnFolder::List);
    }
}

Path OpenRemoteDialog::selected() const
{
    const QList<QListWidgetItem*> items = m_names->selectedItems();
    return items.isEmpty() ? withColon(m_place->currentText())
                           : m_folder / items.front()->data(Qt::UserRole).toByteArray().toStdString();
}

void OpenRemoteDialog::followSelection()
{
    m_open->setEnabled(!m_place->currentText().trimmed().isEmpty());
}

void OpenRemoteDialog::visit(const Path& typed, OnFolder onFolder)
{
    m_banner->hide();
    const auto look = [typed, onFolder](const Task& task) -> Result<Found> {
        if (!os::hostNamedBy(typed)) {
            return badInput(Text::tr("\"%1\" names no host; write it as HOST:PATH", typed));
        }
        KS_TRY(path, os::reachRemote(typed, task));
        if (onFolder == OnFolder::List && os::isFolder(path)) {
            KS_TRY(listing, os::listFolder(path, task));
            return Found{path, std::move(listing)};
        }
        // The name may lead into an archive.
        Path onDisk = path;
        while (!onDisk.isTop() && !os::exists(onDisk)) {
            onDisk = onDisk.parent();
        }
        if (onDisk != path && os::isFolder(onDisk)) {
            return Failure(os::File::open(path).error());
        }
        return Found{path};
    };
    m_job.start(look, [this](const Result<Found>& found) {
        if (!found) {
            m_banner->announce(found.error());
            m_status->setText({});
        } else if (found->listing) {
            show(found->path, *found->listing);
        } else {
            m_chosen = found->path;
            accept();
        }
    });
}

void OpenRemoteDialog::show(const Path& folder, const os::FolderListing& listing)
{
    m_folder = folder;
    m_place->setEditText(text::toQString(folder / ""));
    m_names->clear();
    std::vector<std::string> folders;
    std::ranges::merge(listing.folders, listing.linkedFolders, std::back_inserter(folders));
    const std::size_t total = folders.size() + listing.files.size();
    const auto add = [this](const std::vector<std::string>& names, const QIcon& picture) {
        std::vector<std::string> shown = names;
        std::ranges::stable_partition(shown, [](const std::string& name) { return !name.starts_with('.'); });
        for (const std::string& name : shown) {
            if (std::cmp_less(m_names->count(), mostShownNames)) {
                auto* item = new QListWidgetItem(picture, text::toQString(name), m_names);
                item->setData(Qt::UserRole, QByteArray::fromStdString(name));
            }
        }
    };
    if (!folder.isTop()) {
        add({".."}, icon("back"));
    }
    add(folders, icon("folder"));
    add(listing.files, icon("file"));
    m_status->setText(total < mostShownNames
            ? tr("Open takes the chosen name, or else this whole folder.")
            : text::toQString(Text::tr("The first %1 of %2 names. Type any other.", mostShownNames, total)));
}

} // namespace ks
