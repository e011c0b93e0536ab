#include "core/profiles/faults/fault_reader.h"

#include "core/base/strings.h"
#include "core/profiles/faults/fault_lines.h"
#include <algorithm>
#include <array>
#include <span>

namespace ks::profiles {

namespace {

/// The best first. In a graph, `fault kernel_name` is that of a node.
constexpr auto kernelFields = std::to_array<std::string_view>(
    {"fault kernel info ext=", "func_name=", "fault kernel_name=", "kernelName=", "fault op_name="});

/// No chip has more, so no first report has either.
constexpr std::size_t mostCores = 256;

/// The driver numbers each report, so a core's line with a known number is a repeat.
std::string identityOfCore(std::string_view text, const FaultedCore& core)
{
    const auto serial = numberAfter(text, "serial number is ");
    if (!serial) {
        return {};
    }
    return joined(std::array<std::uint64_t, 6>{*serial, numberAfter(text, "chipId:").value_or(0),
                      numberAfter(text, "dieId:").value_or(0), static_cast<std::uint64_t>(core.id),
                      core.isVector ? 1U : 0U, numberAfter(text, "current:").value_or(0)},
        " ");
}

/// Recent releases work out the place themselves, with the binary at hand.
void takeLoggedPlace(std::string_view text, FaultedCore& core)
{
    if (const auto offset = numberAfter(text, "fixedPCOffset=")) {
        core.objectOffset = offset;
        const auto fixed = numberAfter(text, "fixedCurrentPC=");
        const auto start = numberAfter(text, "originalStartPC=");
        if (fixed && start && *fixed >= *start && fixed != numberAfter(text, "originalCurrentPC=")) {
            core.correctedOffset = *fixed - *start;
        }
    }
    const std::string_view place = nameAfter(text, " symbol=");
    if (const std::size_t plus = place.rfind("+0x"); plus != std::string_view::npos) {
        core.symbol = place.substr(0, plus);
        core.symbolOffset = numberAfter(place.substr(plus), "+");
    }
}

} // namespace

void FaultReader::beginFile(Path file)
{
    takeMessages(m_messages.flush());
    if (auto unnamed = m_processes.extract(std::nullopt)) {
        endProcess(unnamed.mapped());
    }
    m_file = std::move(file);
}

void FaultReader::take(std::string_view line, std::uint64_t number)
{
    takeMessages(m_messages.take(line, number));
}

void FaultReader::takeMessages(const std::vector<FaultMessage>& messages)
{
    for (const FaultMessage& message : messages) {
        takeMessage(message);
    }
}

/// A launcher may mark only a report's first line, and a paste may start behind the mark. So only marks that differ
/// tell workers apart.
FaultReader::Pending& FaultReader::Process::pendingOf(const std::string& worker)
{
    if (!worker.empty()) {
        if (latestWorker.empty()) {
            pending[worker] = std::exchange(pending[""], {});
        }
        latestWorker = worker;
    }
    return pending[latestWorker];
}

void FaultReader::takeMessage(const FaultMessage& message)
{
    Process& process = m_processes[message.pid];
    process.pid = message.pid;
    const std::string& text = message.text;
    if (isCoreLine(text)) {
        process.pendingOf(message.worker).cores.push_back({text, {.path = m_file, .line = message.line}});
    } else if (isExtensionLine(text)) {
        Pending& pending = process.pendingOf(message.worker);
        if (pending.cores.empty()) {
            pending.message = wordsAfter(text, "errorStr:");
        } else if (!isExtensionLine(pending.cores.back().text)) {
            pending.cores.back().text.append("\n").append(text);
        }
    } else if (isFaultLine(text)) {
        takeTask(process, message);
    } else if (const TaskStatus* status = taskStatusOf(numberAfter(text, "retCode=").value_or(0))) {
        Pending& pending = process.pendingOf(message.worker);
        m_lastStatus = pending.status = status;
        if (process.latest && pending.cores.empty() && !m_faults[*process.latest].status) {
            m_faults[*process.latest].status = std::exchange(pending.status, nullptr);
        }
    } else if (process.latest) {
        takeLaterLine(process, text);
    } else if (!m_lastStatus) {
        m_lastStatus = apiErrorIn(text);
    }
}

std::size_t FaultReader::faultOfTask(Process& process, std::string_view text, bool isAiCpu, std::uint64_t number)
{
    // The first "stream_id" is the task's own, and "report_stream_id" follows it.
    const auto idAfter = [&](const std::string& name) {
        return numberAfter(text, name + (contains(text, name + "=") ? "=" : ":"));
    };
    const auto stream = idAfter("stream_id");
    const auto task = idAfter("task_id");
    const std::optional<std::int64_t> device = idAfter("device_id");
    if (!stream && !task && process.latest && (m_faults[*process.latest].kind == Fault::Kind::AiCpu) == isAiCpu) {
        return *process.latest;
    }
    const std::tuple key(isAiCpu, stream.value_or(0), task.value_or(0));
    for (auto [known, end] = process.tasks.equal_range(key); known != end; ++known) {
        Fault& fault = m_faults[known->second];
        if (!device || !fault.device || fault.device == device) {
            if (device) {
                fault.device = device;
            }
            return known->second;
        }
    }
    process.tasks.emplace(key, m_faults.size());
    m_nameRanks.push_back(kernelFields.size());
    m_faults.push_back({.kind = isAiCpu ? Fault::Kind::AiCpu : Fault::Kind::AiCore,
        .pid = process.pid,
        .device = device,
        .stream = stream,
        .task = task,
        .location = {.path = m_file, .line = number}});
    return m_faults.size() - 1;
}

void FaultReader::takeTask(Process& process, const FaultMessage& message)
{
    const std::string& text = message.text;
    Pending& pending = process.pendingOf(message.worker);
    const bool isAiCpu = !isAiCoreTaskLine(text);
    const std::size_t index = faultOfTask(process, text, isAiCpu, message.line);
    Fault& fault = m_faults[index];
    process.latest = index;
    if (const TaskStatus* status = std::exchange(pending.status, nullptr); !fault.status) {
        fault.status = status ? status : taskStatusOf(numberAfter(text, "errorCode=").value_or(0));
    }
    for (std::size_t rank = 0; rank < m_nameRanks[index]; ++rank) {
        if (const std::string_view name = nameAfter(text, kernelFields.at(rank)); !name.empty()) {
            fault.kernel = name;
            m_nameRanks[index] = rank;
        }
    }
    if (!isAiCpu) {
        attachCores(process, pending, fault);
        if (!pending.message.empty()) {
            fault.taskMessage = std::exchange(pending.message, {});
        }
    } else if (isAiCpuDetailLine(text)) {
        fault.taskMessage = "errcode:" + wordsAfter(text, "errcode:");
    } else if (fault.library.empty()) {
        fault.library = nameAfter(text, contains(text, "soName=") ? "soName=" : "so_name=");
    }
}

void FaultReader::takeLaterLine(Process& process, std::string_view text)
{
    Fault& fault = m_faults[*process.latest];
    if (const std::string_view function = nameAfter(text, "[AIC_INFO] dev_func:"); !function.empty()) {
        if (fault.kind != Fault::Kind::AiCpu && !fault.kernel.starts_with(function)) {
            fault.kernel = function;
            m_nameRanks[*process.latest] = 0;
        }
    } else if (contains(text, "Error PC information") || contains(text, "Error symbol information")) {
        const std::optional<std::int64_t> id = numberAfter(text, "coreId=");
        const bool isVector = numberAfter(text, "coreType=") == 1U;
        const auto sameIds = std::ranges::count(fault.cores, id, &FaultedCore::id);
        for (FaultedCore& core : fault.cores) {
            if (core.id == id && (sameIds == 1 || core.isVector == isVector)) {
                takeLoggedPlace(text, core);
            }
        }
    }
}

void FaultReader::attachCores(Process& process, Pending& pending, Fault& fault)
{
    const std::size_t earlier = std::min(fault.cores.size(), mostCores);
    for (CoreText& each : std::exchange(pending.cores, {})) {
        FaultedCore core = parseCore(each.text);
        core.location = std::move(each.location);
        const std::string identity = identityOfCore(each.text, core);
        // Without the driver's number, a repeat is known only within one task, where a core stops once.
        const auto isSame = [&](const FaultedCore& known) {
            return known.id == core.id && known.isVector == core.isVector && known.offset == core.offset;
        };
        const bool isRepeat = identity.empty() ? std::ranges::any_of(std::span(fault.cores).first(earlier), isSame)
                                               : !process.reported.insert(identity).second;
        if (!isRepeat) {
            fault.cores.push_back(std::move(core));
        }
    }
    if (!fault.cores.empty() && fault.cores.front().isVector) {
        fault.kind = Fault::Kind::AiVector;
    }
}

void FaultReader::endProcess(Process& process)
{
    for (auto& [worker, pending] : process.pending) {
        Fault fault{.pid = process.pid, .status = pending.status};
        attachCores(process, pending, fault);
        if (!fault.cores.empty()) {
            fault.location = fault.cores.front().location;
            m_withoutTask.push_back(std::move(fault));
        }
    }
}

std::vector<Fault> FaultReader::finish()
{
    takeMessages(m_messages.flush());
    for (auto& [pid, process] : m_processes) {
        endProcess(process);
    }
    std::ranges::move(m_withoutTask, std::back_inserter(m_faults));
    return std::move(m_faults);
}

} // namespace ks::profiles
