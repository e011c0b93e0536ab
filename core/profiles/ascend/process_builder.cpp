#include "core/profiles/ascend/process_builder.h"

#include "core/base/strings.h"
#include <algorithm>
#include <cmath>

namespace ks::profiles {

namespace {

constexpr Nanoseconds latestStart = 4'000'000'000'000'000'000;
/// Eleven days.
constexpr Nanoseconds longestDuration = 1'000'000'000'000'000;
constexpr std::string_view noModel = "4294967295";

/// At level 0 a kernel has only its name: "aclnnAdd_AddAiCore_Add", "trans_TransData_3" or "Conv2D1".
std::string_view typeFromName(std::string_view name)
{
    if (name.starts_with("aclnn") || name.ends_with("_MemSet")) {
        return name.substr(name.rfind('_') + 1);
    }
    std::string_view type = name.starts_with("trans_") ? name.substr(name.find('_') + 1) : name;
    const std::string_view unnumbered = type.substr(0, type.find_last_not_of("0123456789") + 1);
    if (unnumbered.size() < type.size() && unnumbered.ends_with('V')) {
        // The first digit is a version, as in GatherV2.
        type = type.substr(0, unnumbered.size() + 1);
    } else if (unnumbered.size() < type.size()) {
        type = unnumbered.substr(0, unnumbered.size() - (unnumbered.ends_with('_') ? 1 : 0));
    }
    return type.empty() ? name : type;
}

/// "aic_mac_ratio", also of "Aic Mac Ratio".
std::string counterName(std::string_view column)
{
    std::string name = lowered(bareCell(column));
    std::ranges::replace(name, ' ', '_');
    return name;
}

/// "hcom_allReduce_" of "hcom_allReduce__586_0_1".
std::string_view collectiveOf(std::string_view name)
{
    const std::size_t numbers = name.find("__");
    return numbers == std::string_view::npos ? name : name.substr(0, numbers + 1);
}

} // namespace

std::string_view bareCell(std::string_view cell)
{
    cell = trimmedOf(cell, [](char each) { return each == ' ' || each == '\t' || each == '"'; });
    return cell.size() == 3 && lowered(cell) == "n/a" ? std::string_view() : cell;
}

std::optional<Nanoseconds> fromMicroseconds(double microseconds)
{
    if (std::isnan(microseconds) || microseconds < 0 || microseconds > static_cast<double>(latestStart) / 1000) {
        return std::nullopt;
    }
    double whole = 0;
    const double fraction = std::modf(microseconds, &whole);
    return static_cast<Nanoseconds>(whole) * 1000 + std::llround(fraction * 1000);
}

std::optional<Nanoseconds> parseMicroseconds(std::string_view text)
{
    const std::string_view digits = leadingDigits(text);
    const std::string_view fraction = text.substr(std::min(digits.size() + 1, text.size()));
    const auto whole = parseNumber<Nanoseconds>(digits);
    const bool isPlain =
        digits.size() == text.size() || (text[digits.size()] == '.' && leadingDigits(fraction) == fraction);
    if (!whole || !isPlain || *whole >= latestStart / 1000) {
        const auto number = parseNumber<double>(text);
        return number ? fromMicroseconds(*number) : std::nullopt;
    }
    Nanoseconds time = *whole;
    for (std::size_t place = 0; place < 3; ++place) {
        time = time * 10 + (place < fraction.size() ? fraction[place] - '0' : 0);
    }
    return fraction.size() > 3 && fraction[3] >= '5' ? time + 1 : time;
}

bool isSaneStart(Nanoseconds time)
{
    return time >= 0 && time <= latestStart;
}

bool isSaneDuration(Nanoseconds time)
{
    return time >= 0 && time <= longestDuration;
}

void ProcessBuilder::beginFile(const Path& path)
{
    process.files.push_back(path);
}

Failure ProcessBuilder::overLimit() const
{
    return fail(ErrorKind::Limit,
        Text::tr("a profile is limited to %1 kernels and calls for each process", maxProfileEvents),
        {process.files.back()});
}

Result<> ProcessBuilder::addKernel(const KernelCells& cells, Kernel times)
{
    if (process.kernels.size() + process.events.size() >= maxProfileEvents) {
        return overLimit();
    }
    const auto nameOf = [this](std::string_view cell) { return process.names.add(bareCell(cell)); };
    const auto tensorsOf = [&](const std::array<std::string_view, 3>& side) {
        return TensorCells{nameOf(side[0]), nameOf(side[1]), nameOf(side[2])};
    };
    Signature signature{.type = nameOf(cells.type),
        .core = nameOf(uppered(cells.core)),
        .state = nameOf(lowered(cells.state)),
        .inputs = tensorsOf(cells.inputs),
        .outputs = tensorsOf(cells.outputs)};

    Kernel& kernel = process.kernels.emplace_back(times);
    kernel.name = nameOf(cells.name);
    kernel.stream = nameOf(cells.stream);
    kernel.device = nameOf(cells.device);
    kernel.file = currentFile();
    const std::string& core = process.names[signature.core];
    if (core == "HCCL" || core == "COMMUNICATION") {
        kernel.path = KernelPath::Communication;
    } else if (const std::string_view model = bareCell(cells.model);
        !model.empty() && model != noModel && model != "-1") {
        kernel.path = KernelPath::Graph;
    }
    if (signature.type == 0) {
        const std::string_view name = bareCell(cells.name);
        signature.type = process.names.add(kernel.isCommunication() ? collectiveOf(name) : typeFromName(name));
        signature.typeIsInferred = true;
    }

    const auto [known, isNew] = m_signatures.try_emplace(signature, process.signatures.size());
    if (isNew) {
        process.signatures.push_back(signature);
    }
    kernel.signature = known->second;
    return {};
}

void ProcessBuilder::forgetKernels()
{
    process.kernels.clear();
    process.pipes.clear();
    m_ratios.clear();
}

Result<> ProcessBuilder::addEvent(const HostEvent& event)
{
    if (process.kernels.size() + process.events.size() >= maxProfileEvents) {
        return overLimit();
    }
    process.events.push_back(event);
    if (event.kind == HostEvent::Kind::Cann) {
        process.hostCalls = HostCalls::Events;
        process.hostFile = currentFile();
    }
    return {};
}

std::optional<std::size_t> ProcessBuilder::pipeOf(std::string_view column)
{
    constexpr std::string_view suffix = "_ratio";
    constexpr std::size_t mostPipes = 64;
    const std::string name = counterName(column);
    if (!name.ends_with(suffix)) {
        return std::nullopt;
    }
    const std::string pipe = name.substr(0, name.size() - suffix.size());
    const auto index = static_cast<std::size_t>(std::ranges::find(process.pipes, pipe) - process.pipes.begin());
    if (index == mostPipes) {
        return std::nullopt;
    }
    if (index == process.pipes.size()) {
        process.pipes.push_back(pipe);
        m_ratios.emplace_back();
    }
    return index;
}

void ProcessBuilder::setRatio(std::size_t kernel, std::size_t pipe, float ratio)
{
    std::vector<float>& ratios = m_ratios[pipe];
    ratios.resize(std::max(ratios.size(), kernel + 1), NAN);
    ratios[kernel] = std::isfinite(ratio) ? ratio : NAN;
}

bool ProcessBuilder::isCoreTime(std::string_view column)
{
    constexpr auto names =
        std::to_array<std::string_view>({"aicore_time(us)", "aiv_time(us)", "aic_total_time", "aiv_total_time"});
    return std::ranges::count(names, counterName(column)) > 0;
}

void ProcessBuilder::broken(Text why, std::uint64_t line)
{
    constexpr std::uint64_t mostReported = 100;
    if (++process.brokenRows <= mostReported) {
        problems.push_back({Severity::Error, std::move(why), {.path = process.files.back(), .line = line}});
    }
}

void ProcessBuilder::damaged(Error error)
{
    problems.push_back(asProblem(std::move(error)));
    isPartial = true;
}

void ProcessBuilder::warn(Text message)
{
    problems.push_back({Severity::Warning, std::move(message), {process.files.back()}});
}

void ProcessBuilder::finish()
{
    const std::size_t pipes = process.pipes.size();
    process.ratios.assign(process.kernels.size() * pipes, NAN);
    for (std::size_t pipe = 0; pipe < pipes; ++pipe) {
        const std::vector<float> ratios = std::move(m_ratios[pipe]);
        for (std::size_t kernel = 0; kernel < ratios.size(); ++kernel) {
            process.ratios[kernel * pipes + pipe] = ratios[kernel];
        }
    }
}

} // namespace ks::profiles
