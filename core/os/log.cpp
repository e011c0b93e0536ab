#include "core/os/log.h"

#include "core/base/strings.h"

#include <QLoggingCategory>
#include <QSysInfo>
#include <QTime>

#include <mutex>

namespace ks::os {

Q_LOGGING_CATEGORY(processLog, "kernelscope.process", QtWarningMsg)
Q_LOGGING_CATEGORY(standardErrorLog, "kernelscope.stderr", QtWarningMsg)
Q_LOGGING_CATEGORY(deviceLog, "kernelscope.device", QtWarningMsg)
Q_LOGGING_CATEGORY(openClLog, "kernelscope.opencl", QtWarningMsg)

namespace {

// Qt's message handler takes no argument of ours.
std::mutex logMutex;
std::vector<const LogListener::Take*> logListeners;
QtMessageHandler earlierLogHandler = nullptr;

void passToListeners(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    constexpr std::string_view ours = "kernelscope.";
    const std::string_view category = context.category ? context.category : "";
    if (!category.starts_with(ours)) {
        earlierLogHandler(type, context, message);
        return;
    }
    std::string line = QTime::currentTime().toString(Qt::ISODateWithMs).toStdString();
    line.append(" ").append(category.substr(ours.size())).append(": ").append(message.toStdString());
    const std::scoped_lock lock(logMutex);
    for (const LogListener::Take* take : logListeners) {
        (*take)(line);
    }
}

QString withoutControlCharacters(QString line)
{
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control && character != u'\t') {
            character = QChar::ReplacementCharacter;
        }
    }
    return line;
}

void writeLogLines(const QLoggingCategory& category, const std::string& prefix, std::string_view text)
{
    // oneDNN's build options, which are the longest lines worth keeping, come to about half of this.
    constexpr std::size_t longestLine = 32U << 10U;
    if (!category.isInfoEnabled()) {
        return;
    }
    for (std::string_view line : split(text, '\n')) {
        // ssh ends its own messages with CR LF.
        if (line.ends_with('\r')) {
            line.remove_suffix(1);
        }
        if (!trimmed(line).empty()) {
            qCInfo(category).noquote() << withoutControlCharacters(
                QString::fromStdString(prefix + abridged(line, longestLine)));
        }
    }
}

} // namespace

void writeLog(const QLoggingCategory& category, std::string_view text)
{
    writeLogLines(category, "", text);
}

void writeLog(const QLoggingCategory& category, int processId, std::string_view text)
{
    writeLogLines(category, "[" + std::to_string(processId) + "] ", text);
}

std::string logHeading(std::string_view version)
{
    const QString system =
        QString("%1, %2, Qt %3").arg(QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture(), qVersion());
    return std::string(logHeadingStart).append("version ").append(version).append(" on ").append(system.toStdString());
}

LogListener::LogListener(Take take)
    : m_take(std::move(take))
{
    static std::once_flag switchedOn;
    std::call_once(switchedOn, [] {
        earlierLogHandler = qInstallMessageHandler(passToListeners);
        QLoggingCategory::setFilterRules("kernelscope.*=true");
    });
    const std::scoped_lock lock(logMutex);
    logListeners.push_back(&m_take);
}

LogListener::~LogListener()
{
    const std::scoped_lock lock(logMutex);
    std::erase(logListeners, &m_take);
}

} // namespace ks::os
