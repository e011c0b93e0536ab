#pragma once

#include <functional>
#include <string>
#include <string_view>

class QLoggingCategory;

namespace ks::os {

// The log says what a user's driver did, for someone who cannot see that machine. It is always in English.
// Its categories are Qt's, named kernelscope.*, and are off until someone listens.

/// Each program that is started, and how it ends.
const QLoggingCategory& processLog();
/// What those programs write to standard error.
const QLoggingCategory& standardErrorLog();
/// The device that is chosen, and requests to its worker that fail.
const QLoggingCategory& deviceLog();
/// From inside a worker: platforms, builds and failing OpenCL calls.
const QLoggingCategory& openClLog();

/// Each line of the text that is not blank becomes one of the log, with nothing in it that a terminal would obey.
void writeLog(const QLoggingCategory& category, std::string_view text);
/// The same, about one of the programs that were started.
void writeLog(const QLoggingCategory& category, int processId, std::string_view text);

/// The first line of a log that is printed or saved starts so.
constexpr std::string_view logHeadingStart = "Kernelscope log: ";
/// Names the release and the system.
std::string logHeading(std::string_view version);

/// While it lives, it gets each line of the log, such as "12:00:00.000 process: [41] ended with exit status 0".
class LogListener {
public:
    /// It is called on the thread that logs, by one thread at a time, and must not log.
    using Take = std::function<void(const std::string& line)>;

    explicit LogListener(Take take);
    LogListener(const LogListener&) = delete;
    LogListener& operator=(const LogListener&) = delete;
    ~LogListener();

private:
    Take m_take;
};

} // namespace ks::os
