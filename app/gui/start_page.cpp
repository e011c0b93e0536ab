#include "app/gui/start_page.h"

#include "core/base/system.h"
#include "core/text/qt_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QDir>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>

namespace ks {
namespace {

PlainLabel* heading(const QString& text, double size)
{
    auto* label = new PlainLabel(text);
    label->enlarge(size);
    return label;
}

QString folderText(const Path& path)
{
    const QString folder = text::toQString(path.parent());
    const QString home = QDir::homePath();
    return (folder + '/').startsWith(home + '/') ? '~' + folder.mid(home.size()) : folder;
}

QWidget* makeRecipes()
{
    auto* recipes = named("recipes", new QWidget);
    auto* form = new QFormLayout(recipes);
    form->setContentsMargins({});
    if (onWindows) {
        form->addRow(new PlainLabel(StartPage::tr("On the Linux machine that runs the program:"), Severity::Note));
    }
    for (const auto& [framework, line] : {std::pair(QString("oneDNN"), "ONEDNN_VERBOSE=2 ./program > run.log"),
             std::pair(QString("torch.compile"), "TORCH_TRACE=DIR python program.py"),
             std::pair(StartPage::tr("CANN log"), "ASCEND_GLOBAL_LOG_LEVEL=1 ./program"),
             std::pair(QString("msprof"), "msprof --task-time=l1 ./program"),
             std::pair(QString("torch_npu"), "_ExperimentalConfig(profiler_level=ProfilerLevel.Level1)"),
             std::pair(StartPage::tr("Device fault"), "ASCEND_PROCESS_LOG_PATH=logs ./program"),
             std::pair(QString("OpenCL"), "kernelscope-cli capture -o DIR -- ./program")}) {
        auto* field = new QLineEdit(line);
        field->setReadOnly(true);
        field->setFont(codeFont());
        field->setAccessibleName(framework);
        field->setCursorPosition(0);
        form->addRow(new PlainLabel(framework, Severity::Note), field);
    }
    form->addRow(new PlainLabel(
        StartPage::tr("Then open what it has written. CANN's logs are in ~/ascend/log by default."), Severity::Note));
    return recipes;
}

} // namespace

StartPage::StartPage(const Path& samples, QWidget* parent)
    : QScrollArea(parent)
    , m_recent(new QListWidget)
    , m_noRecent(new PlainLabel(tr("What you open is listed here."), Severity::Note))
{
    setAccessibleName(tr("Start"));
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* name, const char* iconName, const QString& text,
                               void (StartPage::*wanted)()) {
        auto* button = named(name, new QPushButton(icon(iconName), text));
        button->setMinimumSize(button->sizeHint() + QSize(20, 10));
        connect(button, &QPushButton::clicked, this, wanted);
        buttons->addWidget(button);
    };
    addButton("openFiles", "file", tr("Open Files…"), &StartPage::openFilesWanted);
    addButton("openFolder", "folder", tr("Open Folder…"), &StartPage::openFolderWanted);
    addButton("openRemote", "remote", tr("Open Remote…"), &StartPage::openRemoteWanted);
    addButton("compareDescriptors", "compare", tr("Compare Descriptors"), &StartPage::compareWanted);
    addButton("captureProgram", "capture", tr("Capture a Program…"), &StartPage::captureWanted);
    buttons->addStretch();

    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->viewport()->setAutoFillBackground(false);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(2);
    m_recent->setAccessibleName(tr("Recent"));
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        // Queued, because opening a file rewrites this list.
        connect(m_recent, chosen, this, [this](const QListWidgetItem* item) {
            QMetaObject::invokeMethod(
                this, [this, path = text::toPath(item->data(Qt::UserRole).toString())] { emit pathChosen(path); },
                Qt::QueuedConnection);
        });
    }
    auto* recent = new QVBoxLayout;
    recent->addWidget(heading(tr("Recent"), 1.2));
    recent->addWidget(m_noRecent, 1, Qt::AlignTop);
    recent->addWidget(m_recent, 1);
    auto* recipes = new QVBoxLayout;
    recipes->addWidget(heading(tr("How to record"), 1.2));
    recipes->addWidget(makeRecipes(), 1, Qt::AlignTop);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(32);
    for (QVBoxLayout* column : {recent, recipes}) {
        columns->addLayout(column, 1);
        column->setSpacing(6);
    }

    auto* content = new QWidget;
    content->setMaximumWidth(1100);
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(32, 10, 32, 6);
    layout->addWidget(heading("Kernelscope", 2.4));
    layout->addWidget(new PlainLabel(
        tr("What is in this file? Why did the cache miss? Where did the time go? Is my kernel faster now?"),
        Severity::Note));
    layout->addSpacing(4);
    layout->addLayout(buttons);
    layout->addWidget(new PlainLabel(
        tr("Or drop a kernel_meta folder, an archive, an .om model, a log, a profile or an OpenCL kernel here."),
        Severity::Note));
    layout->addSpacing(8);
    layout->addWidget(heading(tr("Samples"), 1.2));
    layout->addLayout(makeSamples(samples));
    layout->addSpacing(2);
    layout->addLayout(columns, 1);
    setWidget(content);
    setWidgetResizable(true);
    setAlignment(Qt::AlignHCenter);
    setFrameShape(QFrame::NoFrame);
}

QLayout* StartPage::makeSamples(const Path& folder)
{
    // A column each for files, Ascend's caches, frameworks and kernels. One column would not fit a small screen.
    int column = 0;
    int row = 0;
    auto* layout = new QGridLayout;
    layout->setSpacing(0);
    const auto add = [&](const char* file, const char* iconName, const QString& title, const QString& description) {
        auto* button = named(file, new QCommandLinkButton(title, description));
        button->setIcon(icon(iconName));
        connect(button, &QPushButton::clicked, this, [this, path = folder / file] { emit pathChosen(path); });
        layout->addWidget(button, row++, column);
        layout->setColumnStretch(column, 1);
    };
    const auto nextColumn = [&] {
        ++column;
        row = 0;
    };
    add("kernel_meta", "folder", tr("A pack folder"), tr("Find the one damaged pack"));
    add("libraries.sostore", "binary", tr("A so-store"), tr("List, extract and replace its libraries"));
    add("classifier.om", "chip", tr("A model"), tr("Browse its operators, kernels and entries"));
    add("blend/blend.json", "run", tr("A composite launch"), tr("Padded tensors, as in Arm Compute Library"));
    nextColumn();
    add("miss.json", "compare", tr("A miss to explain"), tr("See why the entry does not serve the request"));
    add("images.jsonl", "list", tr("A trace to fix"), tr("Learn why every new image recompiles"));
    add("encoder_ascend_pt", "profile", tr("An Ascend profile"), tr("See what compiled, and where the time went"));
    add("fault/plog-4100.log", "warning", tr("A device fault"), tr("Find the kernel that crashed"));
    nextColumn();
    add("recompiles/trace", "list", tr("PyTorch recompiles"), tr("Find the line that ends them"));
    add("triton_cache.tar.gz", "folder", tr("A Triton cache"), tr("Learn why a kernel has many variants"));
    add("onednn/cnn.log.gz", "profile", tr("A oneDNN log"), tr("See what its reorders cost"));
    nextColumn();
    add("dense/dense.cl", "file", tr("A bare kernel"), tr("Draft its launch, verify it and tune it"));
    add("matmul/matmul.json", "code", tr("A kernel to speed up"), tr("Edit it, and learn whether it is faster now"));
    add("transpose/naive.json", "metrics", tr("A slow transpose"), tr("Learn why it is slow, without a GPU"));
    add("matmul/gemm.json", "tune", tr("A GEMM to tune"), tr("Find its best tile and work-group sizes"));
    return layout;
}

void StartPage::setRecent(const std::vector<Path>& paths)
{
    m_recent->clear();
    for (const Path& path : paths) {
        // Asking the disk could stall the window, if that lies on a network.
        auto* item = new QListWidgetItem(icon(path.extension().empty() ? "folder" : "file"),
            text::toQString(Text::tr("%1  —  %2", path.fileName(), folderText(path).toStdString())), m_recent);
        item->setData(Qt::UserRole, text::toQString(path));
        item->setToolTip(plainToolTip(text::toQString(path)));
    }
    m_recent->setVisible(!paths.empty());
    m_noRecent->setVisible(paths.empty());
}

} // namespace ks
