#include "core/kernels/verify/checked_run.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/kernels/device/device_session.h"
#include "core/kernels/device/simulator.h"
#include "core/kernels/verify/verified_run.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace ks::kernels {
namespace {

constexpr std::uint64_t mostReports = 20'000;

FindingKind kindOf(const std::string& headline)
{
    using enum FindingKind;
    constexpr auto marks = std::to_array<std::pair<std::string_view, FindingKind>>(
        {{"invalid read", InvalidRead}, {"invalid write", InvalidWrite}, {"data race", DataRace},
            {"uninitiali", Uninitialised}, {"divergence", Divergence}});
    const std::string lower = lowered(headline);
    const auto* found = std::ranges::find_if(marks, [&](const auto& mark) { return contains(lower, mark.first); });
    return found != marks.end() ? found->second : Other;
}

/// The element that a report's headline gives the address of.
std::optional<BufferElement> elementIn(
    const QString& headline, const std::string& kernel, const std::vector<runtime::KernelBuffers>& known)
{
    static const QRegularExpression place(R"(at (global|constant|local) memory address 0x(\w+))");
    const QRegularExpressionMatch match = place.match(headline);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const std::uint64_t address = match.captured(2).toULongLong(nullptr, 16);
    const auto space = match.captured(1) == "local" ? runtime::MemorySpace::Local : runtime::MemorySpace::Global;
    for (const runtime::KernelBuffers& dispatch : known) {
        const auto* buffer = dispatch.kernel == kernel ? bufferNear(dispatch.buffers, space, address) : nullptr;
        if (buffer) {
            const auto size = static_cast<std::int64_t>(buffer->elementBytes);
            const auto offset = static_cast<std::int64_t>(address - buffer->address);
            // Division rounds toward zero, and the bytes just before the start belong to element -1.
            return BufferElement{.buffer = buffer->name,
                .index = (offset < 0 ? offset - size + 1 : offset) / size,
                .count = buffer->bytes / buffer->elementBytes};
        }
    }
    return std::nullopt;
}

/// A cause comes before its symptoms: a barrier that some skip makes races, and a race makes unset values.
int rankOf(const Finding& finding)
{
    switch (finding.kind) {
    case FindingKind::Divergence: return 0;
    case FindingKind::DataRace: return 1;
    case FindingKind::Uninitialised: return 3;
    default: return 2;
    }
}

Finding parseReport(const QString& report, const SourceMap& map)
{
    static const QRegularExpression address(R"( address 0x\w+)");
    static const QRegularExpression kernel(R"(\tKernel: +(\S+))");
    static const QRegularExpression seen(R"((Global\([\d,]+\)|Only \d+ out of .*))");
    static const QRegularExpression position(R"(\tAt line (\d+)(?: \(column (\d+)\))?(?: of (.*))?:\n\t(.*))");
    const std::string headline = report.section('\n', 0, 0).remove(address).toStdString();
    Finding finding{
        .kind = kindOf(headline),
        .message = headline,
        .kernel = kernel.match(report).captured(1).toStdString(),
        .firstSeen = seen.match(report).captured(1).toStdString(),
        .sourceLine = position.match(report).captured(4).trimmed().toStdString(),
        .count = 1,
    };
    for (const QRegularExpressionMatch& match : position.globalMatch(report)) {
        const SourceLocation location = map.locationOf(
            match.captured(3).toStdString(), match.captured(1).toULongLong(), match.captured(2).toULongLong());
        if (finding.locations.empty() || finding.locations[0].line != location.line
            || finding.locations[0].path != location.path) {
            finding.locations.push_back(location);
        }
    }
    return finding;
}

struct CheckAttempt {
    bool optimised = true;
    bool uninitialised = true;
};

os::Invocation simulatorFor(os::Invocation invocation, const Path& log, const CheckAttempt& attempt, CheckExtent extent)
{
    invocation.arguments.insert(
        invocation.arguments.end(), {"--data-races", "--max-errors", std::to_string(mostReports)});
    invocation.streams = os::Piped{.errorCopy = log};
    if (attempt.uninitialised) {
        invocation.arguments.emplace_back("--uninitialized");
    }
    if (extent == CheckExtent::FirstAndLastGroup) {
        invocation.arguments.emplace_back("--quick");
    }
    return invocation;
}

Result<> simulate(PlannedLaunch launch, const CheckAttempt& attempt, const DeviceOptions& options, const Task& task)
{
    launch.plan.program.options = simulatorOptions(launch.plan.program.options);
    if (!attempt.optimised) {
        launch.plan.program.options += " -cl-opt-disable";
    }
    KS_TRY(session, DeviceSession::open(options, task));
    KS_CHECK(runLaunch(session, std::move(launch), 0));
    return {};
}

std::vector<runtime::KernelBuffers> buffersNamedBy(const std::optional<SimulatorPlugin>& plugin)
{
    std::vector<runtime::KernelBuffers> named;
    if (!plugin) {
        return named;
    }
    for (auto& record : plugin->takeRecords().value_or(std::vector<runtime::SimulationRecord>())) {
        if (auto* buffers = std::get_if<runtime::KernelBuffers>(&record)) {
            named.push_back(std::move(*buffers));
        }
    }
    return named;
}

bool hasImages(const runtime::Plan& plan)
{
    const auto isView = [](const runtime::Argument& argument) {
        return std::holds_alternative<runtime::ImageViewArgument>(argument.value);
    };
    return std::ranges::any_of(plan.buffers, [](const runtime::BufferPlan& buffer) { return buffer.image.has_value(); })
        || std::ranges::any_of(plan.dispatches,
            [&](const runtime::Dispatch& dispatch) { return std::ranges::any_of(dispatch.arguments, isView); });
}

void dropFalseAlarms(CheckResult& result, const runtime::Plan& plan)
{
    if (!hasImages(plan)) {
        return;
    }
    const std::size_t dropped =
        std::erase_if(result.findings, [](const Finding& each) { return each.kind == FindingKind::Uninitialised; });
    if (dropped > 0) {
        result.limits.push_back(Text::tr("reports of uninitialised values are left out, as Oclgrind makes one for "
                                         "every pixel that is read without a sampler"));
    }
}

Result<CheckResult> conclude(CheckResult result, const Result<>& ran, std::string_view log)
{
    if (contains(log, "suppressing further errors")) {
        result.limits.push_back(Text::tr("only the first %1 reports are counted", mostReports));
    }
    if (ran) {
        return result;
    }
    if (ran.error().kind != ErrorKind::Timeout) {
        return Failure(ran.error());
    }
    if (result.findings.empty()) {
        return fail(ErrorKind::Timeout,
            Text::tr(
                "the check of %1 ran out of time, with no finding so far. Oclgrind is thousands of times slower than a "
                "device: check only the first and last work-group (--quick), use smaller sizes, or raise the time "
                "limit.",
                result.kernel));
    }
    result.limits.push_back(Text::tr("the time limit ended the check early"));
    return result;
}

} // namespace

std::vector<Finding> parseFindings(
    std::string_view log, const SourceMap& map, const std::vector<runtime::KernelBuffers>& buffers)
{
    std::vector<Finding> findings;
    std::map<std::pair<std::string, std::set<std::pair<std::string, std::uint64_t>>>, std::size_t> known;
    // An ssh on Windows may have changed the line ends.
    for (const QString& block : text::toQString(log).remove('\r').split("\n\n", Qt::SkipEmptyParts)) {
        const QString report = block.trimmed();
        // To store a vector by its elements, Oclgrind first stores one that is undefined, and then reports that.
        static const QRegularExpression ownStore(R"(^Uninit[^\n]*\n(.*\n)*\s+store <[^>]+> (poison|undef),)");
        if (!report.contains("\n\t") || report.contains(ownStore)) {
            continue;
        }
        Finding finding = parseReport(report, map);
        decltype(known)::key_type key{
            finding.kind == FindingKind::Other ? finding.message : std::to_string(static_cast<int>(finding.kind)), {}};
        for (const SourceLocation& location : finding.locations) {
            key.second.emplace(location.path.utf8(), location.line);
        }
        if (const auto [entry, fresh] = known.try_emplace(std::move(key), findings.size()); fresh) {
            finding.element = elementIn(report.section('\n', 0, 0), finding.kernel, buffers);
            findings.push_back(std::move(finding));
        } else {
            ++findings[entry->second].count;
        }
    }
    std::ranges::stable_sort(findings, {}, rankOf);
    return findings;
}

Result<CheckResult> checkLaunch(
    const PlannedLaunch& launch, CheckExtent extent, const DeviceOptions& device, const Task& task)
{
    if (onWindows && device.host.isLocal()) {
        return fail(ErrorKind::Device,
            Text::tr("a check needs Oclgrind, which Kernelscope for Windows lacks; choose a remote host that has it"));
    }
    KS_TRY(simulator, findSimulator(device.host));
    KS_TRY(folder, os::ScratchFolder::make());
    const Path logFile = folder.path() / "findings";
    std::optional<SimulatorPlugin> plugin;
    if (device.host.isLocal() && SimulatorPlugin::checkFits(simulator, task)) {
        KS_SET(plugin, SimulatorPlugin::addTo(simulator, {}));
    }
    Text fault;
    // Oclgrind cannot simulate some instructions that its own optimiser makes, and its search for uninitialised values
    // fails on yet others. So after a failure it is run again with less, until it gets through.
    for (const CheckAttempt& attempt :
        {CheckAttempt{}, CheckAttempt{.optimised = false}, CheckAttempt{.optimised = false, .uninitialised = false}}) {
        if (attempt.optimised && !plugin) {
            // Only the plugin keeps Oclgrind from running some optimised code wrongly.
            continue;
        }
        const auto ran = simulate(launch, attempt,
            {.timeout = device.timeout,
                .simulator = simulatorFor(simulator, logFile, attempt, extent),
                .host = device.host,
                .clock = runtime::TimeSource::Host},
            task);
        const std::string log = os::readFile(logFile, 256 * os::mebibyte).value_or("");
        const std::vector<runtime::KernelBuffers> buffers = buffersNamedBy(plugin);
        if (const auto wentOn = checkSimulatorWentOn(log); !wentOn) {
            fault = wentOn.error().message;
        } else if (!ran
            && (ran.error().kind == ErrorKind::Crash || (ran.error().kind == ErrorKind::Device && attempt.optimised))) {
            fault = Text::tr("Oclgrind cannot simulate this kernel: %1", ran.error().message);
        } else {
            CheckResult result{launch.kernel, parseFindings(log, launch.map, buffers)};
            dropFalseAlarms(result, launch.plan);
            if (extent == CheckExtent::FirstAndLastGroup) {
                result.limits.push_back(Text::tr("only the first and the last work-group ran"));
            }
            if (!attempt.uninitialised) {
                result.limits.push_back(Text::tr("Oclgrind cannot follow uninitialised values through this kernel"));
            }
            return conclude(std::move(result), ran, log);
        }
    }
    return fail(ErrorKind::Device, fault);
}

} // namespace ks::kernels
