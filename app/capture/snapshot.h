#pragma once

#include "app/capture/arguments.h"
#include "app/capture/journal_writer.h"

namespace ks::layer {

/// A launch's memory before and after. It is read by commands that are queued around the launch, as a blocking read
/// would hang where the launch awaits a user event. It must live until `advance` says that it is done.
class Snapshot {
public:
    /// Null, with the reason in the journal, if the budget has no room for it.
    static std::unique_ptr<Snapshot> reserve(
        const Control& control, JournalWriter& journal, std::uint64_t launch, LaunchArguments arguments);

    std::uint64_t number() const { return m_record.number; }
    bool hasAllocations() const;
    /// Whether a read of the allocation that starts here is under way.
    bool isReading(const void* base) const;

    /// Queues the reads after `waits`, and returns their events.
    std::vector<cl_event> read(cl_command_queue queue, runtime::Moment moment, std::span<const cl_event> waits);
    /// Writes what has arrived, without waiting. True once nothing is under way.
    bool advance();
    /// Removes its files and gives back its share of the budget, as when the driver has refused the launch.
    void discard();

private:
    struct Transfer {
        std::uint64_t memory = 0;
        std::string bytes;
        cl_event event = nullptr;
    };

    Snapshot(const Control& control, JournalWriter& journal, runtime::InputsSaved record,
        std::vector<MemorySource> sources, std::uint64_t reserved);

    cl_int enqueue(cl_command_queue queue, Transfer& transfer, std::span<const cl_event> waits) const;
    /// Whether the bytes hold an address within one of the launch's allocations, which a replay would not have there.
    bool holdsAddress(const Transfer& transfer) const;
    void store(runtime::Moment moment, const std::vector<Transfer>& transfers);
    void giveUp(const Text& why);
    void removeFiles(runtime::Moment moment) const;

    const Control& m_control;
    JournalWriter& m_journal;
    runtime::InputsSaved m_record;
    std::vector<MemorySource> m_sources;
    std::uint64_t m_reserved;
    /// By moment, while they are under way.
    std::array<std::optional<std::vector<Transfer>>, 2> m_transfers;
    bool m_inputsStored = false;
    bool m_abandoned = false;
};

} // namespace ks::layer
