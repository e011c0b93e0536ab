#include "tools/screenshot/scene.h"

#include "core/os/child_process.h"
#include "core/os/file.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/common/report_view.h"
#include "widgets/kernels/sources/code_editor.h"

#include <QApplication>
#include <QComboBox>
#include <QCursor>
#include <QFileInfo>
#include <QProcess>
#include <QScreen>

namespace ks::screenshot {
namespace {

Path sharedFolder()
{
    return os::programFolder().parent() / "share/kernelscope";
}

/// A name that is no file here is a sample's.
Path fileNamed(const QString& name)
{
    return QFileInfo::exists(name) ? text::toPath(QFileInfo(name).absoluteFilePath())
                                   : sharedFolder() / "samples" / name.toStdString();
}

QWidget* keyTarget(QWidget& window)
{
    return QApplication::focusWidget() ? QApplication::focusWidget() : &window;
}

void pick(const QWidget& window, const QString& entry)
{
    for (QComboBox* box : window.findChildren<QComboBox*>()) {
        if (const int index = box->findText(entry, Qt::MatchContains); box->isVisible() && index >= 0) {
            box->setCurrentIndex(index);
            emit box->activated(index);
            return;
        }
    }
    throw std::runtime_error("no list offers " + entry.toStdString());
}

} // namespace

Scene::Scene(const Path& home)
    : m_home(home)
{
    const WindowFolders folders{
        home / "settings.ini", home / "recovery", sharedFolder() / "samples", sharedFolder() / "manual"};
    {
        Settings settings(folders.settingsFile);
        settings.setLanguage("en");
        settings.setTheme(Theme::Light);
    }
    m_host = std::make_unique<WindowHost>(folders);
    arrange();
}

void Scene::arrange() const
{
    window().setGeometry(QRect(QPoint(), m_size));
    window().activateWindow();
    // Out of the window, where it lights nothing up.
    QCursor::setPos(window().screen()->geometry().bottomRight());
    until([this] { return window().isActiveWindow(); });
    settle();
}

void Scene::pressKeys(const QString& keys) const
{
    const QKeySequence sequence(keys);
    if (sequence.isEmpty() || sequence[0].key() == Qt::Key_unknown) {
        throw std::runtime_error("no key is named " + keys.toStdString());
    }
    QTest::keySequence(keyTarget(window()), sequence);
}

void Scene::capture(const QString& command, const kernels::Frameworks& frameworks) const
{
    kernels::CaptureRequest request;
    request.frameworks = frameworks;
    request.workingFolder = frameworks.empty() ? Path() : sharedFolder() / "samples";
    request.folder = m_home / "capture";
    request.keepsOutput = true;
    for (const QString& word : QProcess::splitCommand(command)) {
        request.command.push_back(word.toStdString());
    }
    window().tabs().record(request);
}

void Scene::act(const QString& step)
{
    const QString verb = step.section(' ', 0, 0);
    const QString what = step.section(' ', 1).trimmed();
    if (verb == "size") {
        m_size = QSize(what.section('x', 0, 0).toInt(), what.section('x', 1).toInt());
        arrange();
    } else if (verb == "dark") {
        menu("darkTheme");
    } else if (verb == "chinese") {
        const QPointer<MainWindow> english = &window();
        QMetaObject::invokeMethod(window().findChild<QAction*>("language_zh_CN"), &QAction::trigger);
        until([&] { return english.isNull(); });
        arrange();
    } else if (verb == "open") {
        open(fileNamed(what));
    } else if (verb == "diff") {
        const QStringList files = QProcess::splitCommand(what);
        window().tabs().openTab(DiffTab{fileNamed(files.value(0)), fileNamed(files.value(1))});
    } else if (verb == "capture") {
        capture(what, {});
    } else if (verb == "record-onednn") {
        capture(what, {kernels::Framework::OneDnn});
    } else if (verb == "answer") {
        whenAsked([what](QWidget& question) { press(question, what); });
    } else if (verb == "tab") {
        showTab(what);
    } else if (verb == "select") {
        const auto* report = page().findChild<ReportView*>();
        selectRow(report ? *static_cast<const QWidget*>(report) : page(), what.toStdString());
    } else if (verb == "pick") {
        pick(window(), what);
    } else if (verb == "click") {
        click(what);
    } else if (verb == "menu") {
        menu(what);
    } else if (verb == "choose") {
        chooseWhenAsked(fileNamed(what));
    } else if (verb == "form") {
        chooseInForm(what.section('=', 0, 0), what.section('=', 1));
    } else if (verb == "paste") {
        auto& editor = shown<CodeEditor>(page());
        editor.selectAll();
        editor.replaceSelectedText(text::toQString(os::readFile(fileNamed(what), os::mebibyte).value()));
    } else if (verb == "wait") {
        QTest::qWait(what.toInt());
    } else if (verb == "key") {
        pressKeys(what);
    } else if (verb == "type") {
        QTest::keyClicks(keyTarget(window()), what);
    } else {
        throw std::runtime_error("no step is named " + verb.toStdString() + " (docs/pictures.txt lists them)");
    }
    settle();
}

QImage Scene::picture() const
{
    // The display server draws in its own time.
    QTest::qWait(300);
    return window().screen()->grabWindow(0, 0, 0, m_size.width(), m_size.height()).toImage();
}

} // namespace ks::screenshot
