#include "core/os/child_process.h"

#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/os/qt_strings.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <unistd.h>

#include <cstring>
#include <utility>

namespace ks::os {

ChildProcess::ChildProcess()
    : m_process(std::make_unique<QProcess>())
{
}

ChildProcess::~ChildProcess()
{
    // A worker exits when its input ends, and cleans up after itself on the way.
    m_process->closeWriteChannel();
    m_process->waitForFinished(m_errorCopy.is_open() ? 5000 : 500);
    kill();
    if (m_errorCopy.is_open()) {
        collectErrors();
    }
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Invocation& invocation)
{
    std::unique_ptr<ChildProcess> child(new ChildProcess);
    QStringList words;
    for (const std::string& argument : invocation.arguments) {
        words << toQString(argument);
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : invocation.environment) {
        environment.insert(toQString(name), toQString(value));
    }
    child->m_process->setProcessEnvironment(environment);
    // Ctrl-C is for this program to handle. A child that died of it would look like a crash.
    // And ssh, with no terminal, fails or asks through SSH_ASKPASS where it would wait unseen for an answer.
    child->m_process->setChildProcessModifier([] { ::setsid(); });
    if (!invocation.errorFile.empty()) {
        child->m_errorCopy.open(toNative(invocation.errorFile), std::ios::binary);
    }
    child->m_process->start(toQString(invocation.program), words);
    if (!child->m_process->waitForStarted()) {
        return fail(ErrorKind::Device, Text::tr("cannot be started: %1", child->m_process->errorString().toStdString()),
            {invocation.program});
    }
    return child;
}

void ChildProcess::write(std::string_view bytes)
{
    if (m_process->state() == QProcess::Running) {
        m_process->write(bytes.data(), static_cast<qint64>(bytes.size()));
    }
}

ChildProcess::Outcome ChildProcess::read(std::uint64_t size, std::string& target, Deadline deadline, const Task& task)
{
    while (size > 0) {
        if (task.stopped()) {
            return Outcome::Stopped;
        }
        if (const qint64 available = m_process->bytesAvailable(); available > 0) {
            const QByteArray piece = m_process->read(static_cast<qint64>(std::min<std::uint64_t>(size, available)));
            target.append(piece.constData(), static_cast<std::size_t>(piece.size()));
            size -= static_cast<std::uint64_t>(piece.size());
        } else if (m_process->state() == QProcess::NotRunning) {
            return Outcome::Ended;
        } else if (std::chrono::steady_clock::now() > deadline) {
            return Outcome::TimedOut;
        } else {
            m_process->waitForReadyRead(20);
            collectErrors();
        }
    }
    return Outcome::Done;
}

void ChildProcess::kill()
{
    if (m_process->state() != QProcess::NotRunning) {
        m_process->kill();
        m_process->waitForFinished();
    }
}

ProgramEnd ChildProcess::ending() const
{
    const bool crashed = m_process->exitStatus() == QProcess::CrashExit;
    return {m_process->exitCode() + (crashed ? signalBase : 0), crashed};
}

void ChildProcess::collectErrors()
{
    constexpr std::size_t kept = 600;
    const std::string fresh = m_process->readAllStandardError().toStdString();
    m_errorCopy << fresh;
    m_errorTail += fresh;
    m_errorTail.erase(0, m_errorTail.size() - std::min(m_errorTail.size(), kept));
    constexpr std::size_t mostUntaken = 1U << 20U;
    m_untakenErrors.append(fresh, 0, mostUntaken - m_untakenErrors.size());
}

std::string ChildProcess::errorTail()
{
    collectErrors();
    return std::string(trimmed(m_errorTail));
}

std::string ChildProcess::takeErrors()
{
    collectErrors();
    return std::exchange(m_untakenErrors, {});
}

Path programFolder()
{
    return toPath(QCoreApplication::applicationDirPath());
}

std::optional<Path> findProgram(const std::string& name)
{
    const QString found = QStandardPaths::findExecutable(toQString(name));
    return found.isEmpty() ? std::nullopt : std::optional(toPath(found));
}

} // namespace ks::os
