#pragma once

#include "core/os/log.h"

#include <QObject>

#include <deque>
#include <mutex>

namespace ks {

/// The latest two mebibytes of the log.
class KeptLog : public QObject {
    Q_OBJECT

public:
    /// The first call starts it. It belongs to the application, as a change of language replaces the main window.
    static KeptLog& ofApplication();

    /// A heading, then the lines, the oldest first.
    std::string text() const;
    /// Of all lines so far, including those that have been dropped.
    std::uint64_t lineCount() const;

private:
    explicit KeptLog(QObject* parent);
    void keep(const std::string& line);

    mutable std::mutex m_mutex;
    std::deque<std::string> m_lines;
    std::size_t m_bytes = 0;
    std::uint64_t m_dropped = 0;
    /// It comes last, so that no line arrives while the others are made or destroyed.
    os::LogListener m_listener;
};

} // namespace ks
