#include "core/kernels/sources/preprocessor.h"

#include "core/kernels/sources/diagnostics.h"
#include "core/os/output_file.h"
#include "core/text/qt_text.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace ks::kernels {
namespace {

QStringList macrosOf(const std::string& options, const std::vector<std::string>& extensions)
{
    static const QRegularExpression standard(R"(-cl-std=CL(\d)\.(\d))");
    const auto version = standard.match(text::toQString(options));
    const QString number = version.hasMatch() ? version.captured(1) + version.captured(2) + "0" : "120";
    QStringList macros{"-D__OPENCL_VERSION__=" + number, "-D__OPENCL_C_VERSION__=" + number, "-D__ENDIAN_LITTLE__=1"};
    for (const std::string& extension : extensions) {
        macros << "-D" + text::toQString(extension);
    }
    for (QStringList words = QProcess::splitCommand(text::toQString(options)); !words.isEmpty();) {
        const QString word = words.takeFirst();
        if (word.startsWith("-D") || word.startsWith("-U")) {
            macros << (word.size() > 2 ? word : word + words.value(0, "_"));
        }
    }
    return macros;
}

} // namespace

Result<std::string> preprocess(
    const AssembledProgram& program, const std::vector<std::string>& extensions, const Task& task)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        return fail(
            ErrorKind::Device, Text::tr("no temporary folder can be made: %1", scratch.errorString().toStdString()));
    }
    const Path folder = text::toPath(scratch.path());
    for (const runtime::HeaderFile& header : program.source.headers) {
        KS_CHECK(os::saveFile(folder / header.name, header.text));
    }
    KS_CHECK(os::saveFile(folder / "input.cl", program.source.text));
    QProcess process;
    process.setWorkingDirectory(scratch.path());
    process.setEnvironment(QProcess::systemEnvironment() << "LC_ALL=C");
    process.start("cpp",
        QStringList{"-x", "c", "-undef", "-nostdinc", "-P", "-w", "input.cl", "output.cl"}
            + macrosOf(program.source.options, extensions));
    if (!process.waitForStarted()) {
        return fail(
            ErrorKind::Device, Text::tr("the preprocessed text needs cpp on the search path; install the package cpp"));
    }
    for (const QDeadlineTimer end(std::chrono::seconds(30));
        !process.waitForFinished(20) && process.state() != QProcess::NotRunning;) {
        if (task.stopped() || end.hasExpired()) {
            process.kill();
            process.waitForFinished();
            return task.stopped() ? cancelled()
                                  : fail(ErrorKind::Timeout, Text::tr("the preprocessor did not finish in 30 s"));
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const std::string log = process.readAllStandardError().toStdString();
        return Failure(buildError(parseBuildLog(log, program.map), log));
    }
    return os::readFile(folder / "output.cl", runtime::maxSourceBytes);
}

} // namespace ks::kernels
