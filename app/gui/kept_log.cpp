#include "app/gui/kept_log.h"

#include <QCoreApplication>

namespace ks {

KeptLog& KeptLog::ofApplication()
{
    QCoreApplication* application = QCoreApplication::instance();
    if (auto* log = application->findChild<KeptLog*>(QString(), Qt::FindDirectChildrenOnly)) {
        return *log;
    }
    return *new KeptLog(application);
}

KeptLog::KeptLog(QObject* parent)
    : QObject(parent)
    , m_listener([this](const std::string& line) { keep(line); })
{
}

void KeptLog::keep(const std::string& line)
{
    constexpr std::size_t mostBytes = 2U << 20U;
    const std::scoped_lock lock(m_mutex);
    m_lines.push_back(line);
    m_bytes += line.size();
    while (m_bytes > mostBytes) {
        m_bytes -= m_lines.front().size();
        m_lines.pop_front();
        ++m_dropped;
    }
}

std::string KeptLog::text() const
{
    std::string text = os::logHeading(QCoreApplication::applicationVersion().toStdString()) + "\n";
    const std::scoped_lock lock(m_mutex);
    if (m_dropped > 0) {
        text += "(earlier lines dropped: " + std::to_string(m_dropped) + ")\n";
    }
    for (const std::string& line : m_lines) {
        text.append(line).append("\n");
    }
    return text;
}

std::uint64_t KeptLog::lineCount() const
{
    const std::scoped_lock lock(m_mutex);
    return m_dropped + m_lines.size();
}

} // namespace ks
