#pragma once

#include "core/profiles/faults/fault.h"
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
    struct Process {
        std::optional<std::int64_t> pid;
        /// They wait for their task's line.
        std::vector<CoreText> cores;
        const TaskStatus* status = nullptr;
        /// Indices of its faults, by kind of task, stream and task. Their devices tell them apart further.
        std::multimap<std::tuple<bool, std::uint64_t, std::uint64_t>, std::size_t> tasks;
        std::optional<std::size_t> latest;
        /// What tells each core that has been taken from a later fault of the same core.
        std::set<std::string> reported;
    };
    /// A line that a terminal or an editor has broken, with those after it.
    struct Broken {
        std::string whole;
        std::size_t firstLength = 0;
        std::size_t pieces = 1;
        std::optional<std::int64_t> pid;
        std::uint64_t number = 0;
    };

    void takeMessage(std::optional<std::int64_t> pid, std::string_view text, std::uint64_t number);
    /// False if the line is no part of the broken one.
    bool joinBroken(std::string_view line, bool hasHeader);
    void endBrokenLine();
    void takeTask(Process& process, std::string_view text, std::uint64_t number);
    std::size_t faultOfTask(Process& process, std::string_view text, bool isAiCpu, std::uint64_t number);
    void takeLaterLine(Process& process, std::string_view text);
    static void attachCores(Process& process, Fault& fault);
    void endProcess(Process& process);

    Path m_file;
    /// Lines without a header are those of one process, in each file.
    std::map<std::optional<std::int64_t>, Process> m_processes;
    std::optional<Broken> m_broken;
    std::vector<Fault> m_faults;
    /// For each fault, the place of its kernel's field among those that may name it.
    std::vector<std::size_t> m_nameRanks;
    std::vector<Fault> m_withoutTask;
    const TaskStatus* m_lastStatus = nullptr;
};

} // namespace ks::profiles
