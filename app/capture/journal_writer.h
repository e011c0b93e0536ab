#pragma once

#include "app/capture/control.h"

#include <mutex>
#include <span>

namespace ks::layer {

std::uint64_t nowNs();
/// Writing past `ulimit -f` would kill the program with SIGXFSZ.
bool passesFileSizeLimit(std::uint64_t bytes);

/// This process's journal, for any thread. Records go through a small mapped window, so one costs no system call, and
/// is on disk even if the process is killed straight after.
class JournalWriter {
public:
    /// The count that a record ends with, and where in the file it lies.
    struct Counter {
        std::uint64_t offset = 0;
        std::uint64_t value = 0;
    };

    explicit JournalWriter(const Control& control)
        : m_control(control)
    {
    }

    /// Returns the record's position among those of its kind. The first one creates the file.
    std::uint64_t add(const runtime::JournalRecord& record);
    Counter addCounted(const runtime::LaunchRefused& record);
    /// Rewrites the count in place, so the file does not grow.
    void increment(Counter& counter);
    /// Creates the file now, which shows that the layer has loaded.
    void start();

private:
    void begin();
    void append(const std::string& frame);
    /// Maps the part of the file where the next `bytes` go. Returns the errno, or 0.
    int moveWindow(std::size_t bytes);
    int mapWindow(int file, std::uint64_t size);

    const Control& m_control;
    std::mutex m_mutex;
    Path m_path;
    std::span<char> m_window;
    std::uint64_t m_windowStart = 0;
    std::uint64_t m_end = 0;
    bool m_failed = false;
    std::array<std::uint64_t, std::variant_size_v<runtime::JournalRecord>> m_counts{};
};

} // namespace ks::layer
