#pragma once

#include "core/profiles/faults/fault.h"
#include "core/profiles/faults/fault_messages.h"
#include <map>
#include <set>

namespace ks::profiles {

/// Joins the pieces of faults, process by process. A fault is reported again at each later synchronisation, and counts
/// once.
class FaultReader {
public:
    void beginFile(Path file);
    void take(std::string_view line, std::uint64_t number);
    /// In the order of the log. Those of cores that no task's line follows come last.
    std::vector<Fault> finish();

    /// A status that says that there was a fault, for a text that has no more of it.
    const TaskStatus* lastStatus() const { return m_lastStatus; }

private:
    struct CoreText {
        std::string text;
        SourceLocation location;
    };
    /// The pieces that wait for their task's line.
    struct Pending {
        std::vector<CoreText> cores;
        const TaskStatus* status = nullptr;
        /// Of an extension that follows no core's line.
        std::string message;
    };
    struct Process {
        std::optional<std::int64_t> pid;
        /// By worker. The workers share the rest, since a launcher prints a worker's error again as its own.
        std::map<std::string, Pending> pending;
        std::string latestWorker;
        /// Indices of its faults, by kind of task, stream and task. Their devices tell them apart further.
        std::multimap<std::tuple<bool, std::uint64_t, std::uint64_t>, std::size_t> tasks;
        std::optional<std::size_t> latest;
        /// What tells each core that has been taken from a later fault of the same core.
        std::set<std::string> reported;

        Pending& pendingOf(const std::string& worker);
    };

    void takeMessages(const std::vector<FaultMessage>& messages);
    void takeMessage(const FaultMessage& message);
    void takeTask(Process& process, const FaultMessage& message);
    std::size_t faultOfTask(Process& process, std::string_view text, bool isAiCpu, std::uint64_t number);
    void takeLaterLine(Process& process, std::string_view text);
    static void attachCores(Process& process, Pending& pending, Fault& fault);
    void endProcess(Process& process);

    Path m_file;
    /// Lines without a header are those of one process, in each file.
    std::map<std::optional<std::int64_t>, Process> m_processes;
    FaultMessages m_messages;
    std::vector<Fault> m_faults;
    /// For each fault, the place of its kernel's field among those that may name it.
    std::vector<std::size_t> m_nameRanks;
    std::vector<Fault> m_withoutTask;
    const TaskStatus* m_lastStatus = nullptr;
};

} // namespace ks::profiles
