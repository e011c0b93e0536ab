#include "app/capture/journal_writer.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>

namespace ks::layer {

std::uint64_t nowNs()
{
    return static_cast<std::uint64_t>(
        std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count());
}

bool passesFileSizeLimit(std::uint64_t bytes)
{
    rlimit limit{};
    return ::getrlimit(RLIMIT_FSIZE, &limit) == 0 && bytes > limit.rlim_cur;
}

std::uint64_t JournalWriter::add(const runtime::JournalRecord& record)
{
    const std::string frame = runtime::Encoder().frame(record);
    const std::scoped_lock lock(m_mutex);
    begin();
    append(frame);
    return m_counts.at(record.index())++;
}

JournalWriter::Counter JournalWriter::addCounted(const runtime::LaunchRefused& record)
{
    const std::string frame = runtime::Encoder().frame(runtime::JournalRecord(record));
    const std::scoped_lock lock(m_mutex);
    begin();
    append(frame);
    return {.offset = m_end - sizeof(record.count), .value = record.count};
}

void JournalWriter::increment(Counter& counter)
{
    const std::scoped_lock lock(m_mutex);
    if (m_failed) {
        return;
    }
    ++counter.value;
    if (counter.offset >= m_windowStart) {
        std::memcpy(m_window.data() + (counter.offset - m_windowStart), &counter.value, sizeof(counter.value));
        return;
    }
    const int file = ::open(m_path.utf8().c_str(), O_WRONLY | O_CLOEXEC);
    if (file < 0) {
        return;
    }
    // The whole count is written each time, so the next write makes up for one that fails.
    if (!passesFileSizeLimit(counter.offset + sizeof(counter.value))) {
        std::ignore = ::pwrite(file, &counter.value, sizeof(counter.value), static_cast<off_t>(counter.offset));
    }
    ::close(file);
}

void JournalWriter::start()
{
    const std::scoped_lock lock(m_mutex);
    begin();
}

void JournalWriter::begin()
{
    if (m_path.empty()) {
        const runtime::ProcessStarted started{.process = static_cast<std::uint64_t>(::getpid()),
            .program = program_invocation_short_name,
            .timeNs = nowNs()};
        m_path = m_control.folder / runtime::journalFolder
            / (std::to_string(started.timeNs) + "-" + std::to_string(started.process) + runtime::journalSuffix);
        append(runtime::Encoder().frame(runtime::JournalRecord(started)));
    }
}

void JournalWriter::append(const std::string& frame)
{
    // After a failure nothing more is written, since later records could refer to the one that is missing.
    if (m_failed) {
        return;
    }
    const bool fits = m_end + frame.size() <= m_windowStart + m_window.size();
    if (!fits) {
        if (const int error = moveWindow(frame.size()); error != 0) {
            m_control.ledger->journalError = error;
            m_failed = true;
            return;
        }
    }
    char* target = m_window.data() + (m_end - m_windowStart);
    // The length goes last: a reader stops at a length of 0, so it never meets half a record.
    std::copy(frame.begin() + runtime::frameHeadSize, frame.end(), target + runtime::frameHeadSize);
    std::atomic_signal_fence(std::memory_order_release);
    frame.copy(target, runtime::frameHeadSize);
    m_end += frame.size();
}

int JournalWriter::moveWindow(std::size_t bytes)
{
    // A multiple of every page size.
    constexpr std::uint64_t step = 65536;
    if (!m_window.empty()) {
        ::munmap(m_window.data(), m_window.size());
    }
    m_windowStart = m_end / step * step;
    const std::uint64_t size = (m_end + bytes) / step * step + step - m_windowStart;
    // Opened anew each time, as programs close descriptors that are not theirs.
    const int file = ::open(m_path.utf8().c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
        return errno;
    }
    const int error = mapWindow(file, size);
    ::close(file);
    return error;
}

int JournalWriter::mapWindow(int file, std::uint64_t size)
{
    if (passesFileSizeLimit(m_windowStart + size)) {
        return EFBIG;
    }
    const auto start = static_cast<off_t>(m_windowStart);
    // Without the space reserved, a full disk would kill the program with SIGBUS.
    if (const int error = ::posix_fallocate(file, start, static_cast<off_t>(size)); error != 0) {
        return error;
    }
    void* mapped = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, start);
    if (mapped == MAP_FAILED) {
        return errno;
    }
    m_window = {static_cast<char*>(mapped), size};
    return 0;
}

} // namespace ks::layer
