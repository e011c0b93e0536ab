#pragma once

#include "core/base/result.h"

#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <thread>

namespace ks::os {

/// Stands between a program's standard output and where that would have gone. If that is a terminal, the program gets
/// one too, so that it buffers and colours as it would alone.
class OutputRelay {
public:
    struct Parts {
        /// It is passed on.
        std::string own;
        std::string log;
    };
    /// Parts the next piece. An empty piece says that the output has paused or ended, so nothing should be held back
    /// any longer. It runs on the relay's thread.
    using Filter = std::function<Parts(std::string_view piece)>;

    /// Appends to the file, or without one writes to our own standard output.
    static Result<std::unique_ptr<OutputRelay>> start(const Path& file, const Path& log, Filter filter);

    OutputRelay(const OutputRelay&) = delete;
    OutputRelay& operator=(const OutputRelay&) = delete;
    ~OutputRelay();

    /// For Invocation::descriptors. Standard error comes along if it goes to the same place, to keep the two in order.
    std::map<int, int> childsDescriptors() const;

    /// Passes on what is left once the program has ended. False if it has left a process behind that may still write:
    /// that output goes on to its place unfiltered, even after this program has ended.
    bool finish();
    /// Ask after `finish`.
    bool isLogWhole() const { return m_log.good(); }

private:
    OutputRelay() = default;

    bool openEnds();
    void relay(const std::stop_token& programEnded, const Filter& filter);
    bool passOn(const Parts& parts);

    int m_target = -1;
    int m_ourEnd = -1;
    int m_childsEnd = -1;
    bool m_takesErrors = false;
    std::ofstream m_log;
    std::jthread m_thread;
};

} // namespace ks::os
