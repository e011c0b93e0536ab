#include "core/profiles/faults/fault_reader.h"

#include "core/base/strings.h"
#include "core/profiles/faults/fault_lines.h"
#include "core/profiles/logs/log_header.h"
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

/// Most lines have none of these, and need no closer look.
bool mayBePiece(std::string_view line)
{
    return contains(line, "rror") || contains(line, "failed") || contains(line, "errcode") || contains(line, "retCode")
        || contains(line, "dev_func");
}

/// Whether a core's line, or its extension, has its last field.
bool isWhole(std::string_view text)
{
    if (isExtensionLine(text)) {
        return contains(text, "subErrType") || contains(text, "fsmId") || contains(text, "[FUNC:");
    }
    return !contains(text, "core id is") || contains(text, "para base") || contains(text, "[FUNC:");
}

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
    endBrokenLine();
    if (auto unnamed = m_processes.extract(std::nullopt)) {
        endProcess(unnamed.mapped());
    }
    m_file = std::move(file);
}

void FaultReader::take(std::string_view line, std::uint64_t number)
{
    if (!m_broken && !mayBePiece(line)) {
        return;
    }
    const std::string plain = withPlainSpaces(line);
    const auto header = findLogHeader(plain);
    if (m_broken && joinBroken(plain, header.has_value())) {
        return;
    }
    const auto pid = header ? std::optional(header->pid) : std::nullopt;
    const std::string_view text = header ? header->rest : plain;
    if (isWhole(text)) {
        takeMessage(pid, text, number);
    } else {
        m_broken = {.whole = std::string(text), .firstLength = text.size(), .pid = pid, .number = number};
    }
}

bool FaultReader::joinBroken(std::string_view line, bool hasHeader)
{
    constexpr std::size_t mostPieces = 12;
    const bool startsAnew = hasHeader || isFaultLine(line) || contains(line, "retCode=")
        || (isExtensionLine(line) && contains(m_broken->whole, "errcode:("));
    if (startsAnew || ++m_broken->pieces > mostPieces) {
        endBrokenLine();
        return false;
    }
    m_broken->whole += line;
    if (isWhole(m_broken->whole)) {
        m_broken->firstLength = m_broken->whole.size();
        endBrokenLine();
    }
    return true;
}

/// If the line never became whole, what followed it was no part of it.
void FaultReader::endBrokenLine()
{
    if (const auto broken = std::exchange(m_broken, {})) {
        takeMessage(broken->pid, std::string_view(broken->whole).substr(0, broken->firstLength), broken->number);
    }
}

void FaultReader::takeMessage(std::optional<std::int64_t> pid, std::string_view text, std::uint64_t number)
{
    Process& process = m_processes[pid];
    process.pid = pid;
    if (isCoreLine(text)) {
        process.cores.push_back({std::string(text), {.path = m_file, .line = number}});
    } else if (isExtensionLine(text)) {
        if (!process.cores.empty() && !isExtensionLine(process.cores.back().text)) {
            process.cores.back().text.append("\n").append(text);
        }
    } else if (isFaultLine(text)) {
        takeTask(process, text, number);
    } else if (const TaskStatus* status = taskStatusOf(numberAfter(text, "retCode=").value_or(0))) {
        m_lastStatus = process.status = status;
        if (process.latest && process.cores.empty() && !m_faults[*process.latest].status) {
            m_faults[*process.latest].status = std::exchange(process.status, nullptr);
        }
    } else if (process.latest) {
        takeLaterLine(process, text);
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

void FaultReader::takeTask(Process& process, std::string_view text, std::uint64_t number)
{
    const bool isAiCpu = !isAiCoreTaskLine(text);
    const std::size_t index = faultOfTask(process, text, isAiCpu, number);
    Fault& fault = m_faults[index];
    process.latest = index;
    if (const TaskStatus* status = std::exchange(process.status, nullptr); !fault.status) {
        fault.status = status ? status : taskStatusOf(numberAfter(text, "errorCode=").value_or(0));
    }
    for (std::size_t rank = 0; rank < m_nameRanks[index]; ++rank) {
        if (const std::string_view name = nameAfter(text, kernelFields.at(rank)); !name.empty()) {
            fault.kernel = name;
            m_nameRanks[index] = rank;
        }
    }
    if (!isAiCpu) {
        attachCores(process, fault);
    } else if (isAiCpuDetailLine(text)) {
        fault.aiCpuMessage = "errcode:" + wordsAfter(text, "errcode:");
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

void FaultReader::attachCores(Process& process, Fault& fault)
{
    const std::size_t earlier = std::min(fault.cores.size(), mostCores);
    for (CoreText& each : std::exchange(process.cores, {})) {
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
    Fault fault{.pid = process.pid, .status = process.status};
    attachCores(process, fault);
    if (!fault.cores.empty()) {
        fault.location = fault.cores.front().location;
        m_withoutTask.push_back(std::move(fault));
    }
}

std::vector<Fault> FaultReader::finish()
{
    endBrokenLine();
    for (auto& [pid, process] : m_processes) {
        endProcess(process);
    }
    std::ranges::move(m_withoutTask, std::back_inserter(m_faults));
    return std::move(m_faults);
}

} // namespace ks::profiles
