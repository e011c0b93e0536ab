#include "app/capture/programs.h"

#include "app/capture/included_headers.h"
#include "core/base/strings.h"
#include "core/runtime/protocol/named_options.h"

#include <utility>

namespace ks::layer {
namespace {

using Step = runtime::ProgramBuilt::Step;

std::uint64_t hashOf(std::string_view bytes)
{
    return std::hash<std::string_view>()(bytes);
}

/// pyopencl ends a source with a random name, so that no driver's cache knows it.
std::string withoutCacheBreaker(std::string text)
{
    const std::size_t line = text.rfind("\n\n__constant int pyopencl_defeat_cache_");
    text.resize(std::min(line, text.size()));
    return text;
}

} // namespace

Programs::State Programs::stateOf(cl_program program)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_programs.find(program);
    return found != m_programs.end() ? found->second : State{.record = {.step = Step::Binary}};
}

void Programs::keep(cl_program program, State state)
{
    const std::scoped_lock lock(m_mutex);
    // There may be an older state, from an earlier build or a reused handle. Its override's program is ours to release.
    cl_program substitute = std::exchange(m_programs[program], std::move(state)).origin.program;
    if (substitute && substitute != program) {
        driver.clReleaseProgram(substitute);
    }
}

void Programs::addSource(cl_program program, std::string text)
{
    keep(program, {.source = withoutCacheBreaker(std::move(text))});
}

void Programs::addBinary(cl_program program, std::string_view bytes)
{
    State state{.record = {.step = Step::Binary, .binaryHash = hashOf(bytes)}};
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_sourcesOfBinaries.find(state.record.binaryHash); known != m_sourcesOfBinaries.end()) {
            state.record.units = known->second;
        }
    }
    keep(program, std::move(state));
}

bool Programs::refuses(std::string_view binary)
{
    const std::scoped_lock lock(m_mutex);
    return m_control.settings.refusesBinaries && !m_sourcesOfBinaries.contains(hashOf(binary));
}

void Programs::noteBinary(cl_program program, std::string_view binary)
{
    std::vector<runtime::CompileUnit> units = stateOf(program).record.units;
    const std::scoped_lock lock(m_mutex);
    m_sourcesOfBinaries[hashOf(binary)] = std::move(units);
}

void Programs::forget(cl_program program)
{
    keep(program, {});
    const std::scoped_lock lock(m_mutex);
    m_programs.erase(program);
}

void Programs::warnOfLosses(const runtime::ProgramBuilt& original, const runtime::ProgramBuilt& substitute)
{
    for (const runtime::LiveOverride& other : m_control.settings.overrides) {
        if (other.file != substitute.overriddenBy && appliesTo(original, other)) {
            m_journal.add(runtime::LayerWarning{
                Text::tr(
                    "was not used, as %1 has replaced the source that holds its kernel; put both changes into one file",
                    substitute.overriddenBy),
                other.file});
        }
    }
    std::vector<std::string> lost = original.kernels;
    std::erase_if(lost, [&](const std::string& kernel) { return std::ranges::count(substitute.kernels, kernel) > 0; });
    if (substitute.succeeded && !lost.empty()) {
        m_journal.add(runtime::LayerWarning{
            Text::tr("replaces a whole source, but lacks these of its kernels: %1", joined(lost, ", ")),
            substitute.overriddenBy});
    }
}

void Programs::warnOfSecondSource(const runtime::LiveOverride& replacement, std::uint64_t replaced)
{
    auto& firstReplaced = m_control.ledger->firstReplaced;
    const auto position = static_cast<std::size_t>(&replacement - m_control.settings.overrides.data());
    if (position >= firstReplaced.size()) {
        return;
    }
    // The first process to use the override notes which source it replaced. For all others, `first` receives that.
    std::uint64_t first = 0;
    const bool isFirstUse = firstReplaced.at(position).compare_exchange_strong(first, replaced);
    if (!isFirstUse && first != replaced) {
        m_journal.add(runtime::LayerWarning{
            Text::tr("has replaced different sources that define %1; to replace only one, edit its file in a capture, "
                     "or name that file: --override SOURCE=PATH",
                joined(replacement.kernels, ", ")),
            replacement.file});
    }
}

cl_int Programs::conclude(cl_program program, DeviceChoice devices, State state, cl_int status)
{
    // Any other status means that the call itself was invalid, and that no build took place.
    constexpr std::array buildOutcomes{CL_SUCCESS, CL_BUILD_PROGRAM_FAILURE, CL_COMPILE_PROGRAM_FAILURE,
        CL_LINK_PROGRAM_FAILURE, CL_INVALID_BUILD_OPTIONS, CL_INVALID_COMPILER_OPTIONS};
    if (std::ranges::count(buildOutcomes, status) == 0) {
        return status;
    }
    completeRecord(state.record, program, devices, status);
    Substitute used{.program = program, .status = status, .record = state.record};
    const runtime::LiveOverride* replacement = overrideFor(state.record, m_control.settings.overrides);
    if (program && replacement && state.record.step != Step::Compile) {
        used = buildSubstitute(
            ask<cl_context>(driver.clGetProgramInfo, program, CL_PROGRAM_CONTEXT), devices, state.record, *replacement);
        warnOfLosses(state.record, used.record);
        if (used.replaced) {
            warnOfSecondSource(*replacement, *used.replaced);
        }
    }
    std::string identity = std::to_string(used.record.units.empty() ? used.record.binaryHash : 0);
    for (runtime::CompileUnit unit : used.record.units) {
        unit.options = runtime::canonicalOptions(unit.options);
        identity += runtime::Encoder().frame(unit);
    }
    state.origin = {.program = used.program,
        .build = m_journal.add(used.record),
        .identity = hashOf(identity),
        .hasSource = !used.record.units.empty()};
    for (const runtime::CompileUnit& unit : state.record.units) {
        state.origin.sources.push_back(runtime::sourceTextDigest(unit.text));
    }
    ++m_control.ledger->builds;
    if (program) {
        keep(program, std::move(state));
    }
    return used.status;
}

cl_int Programs::build(cl_program program, DeviceChoice devices, const std::string& options)
{
    State state = stateOf(program);
    if (state.source) {
        state.record = {.step = Step::Build, .units = {unitOf(*state.source, options, {})}};
    }
    state.record.options = options;
    state.record.startNs = nowNs();
    const cl_int status = driver.clBuildProgram(
        program, devices.count, devices.list, withArgumentInfo(options).c_str(), nullptr, nullptr);
    return conclude(program, devices, std::move(state), status);
}

cl_int Programs::compile(cl_program program, DeviceChoice devices, const std::string& options,
    std::span<const cl_program> headers, const char** names)
{
    State state = stateOf(program);
    std::vector<runtime::HeaderFile> given;
    given.reserve(headers.size());
    for (std::size_t index = 0; index < headers.size(); ++index) {
        given.push_back({names[index], stateOf(headers[index]).source.value_or("")});
    }
    if (state.source) {
        state.record.units = {unitOf(*state.source, options, std::move(given))};
    }
    state.record.step = Step::Compile;
    state.record.options = options;
    state.record.startNs = nowNs();
    const cl_int status =
        driver.clCompileProgram(program, devices.count, devices.list, withArgumentInfo(options).c_str(),
            static_cast<cl_uint>(headers.size()), headers.data(), names, nullptr, nullptr);
    return conclude(program, devices, std::move(state), status);
}

cl_program Programs::link(cl_context context, DeviceChoice devices, const std::string& options,
    std::span<const cl_program> inputs, cl_int& status)
{
    State state{.record = {.step = Step::Link, .options = options}};
    bool allHaveSource = true;
    for (cl_program input : inputs) {
        const runtime::ProgramBuilt part = stateOf(input).record;
        if (part.units.empty()) {
            allHaveSource = false;
        }
        state.record.units.insert(state.record.units.end(), part.units.begin(), part.units.end());
        state.record.binaryHash ^= part.binaryHash;
    }
    // With one input that came as a binary, the other sources cannot rebuild the program.
    if (!allHaveSource) {
        state.record.units.clear();
    }
    state.record.startNs = nowNs();
    // A link takes no -cl-kernel-arg-info, and PoCL then tells the parameters only if there are no options at all.
    cl_program program =
        driver.clLinkProgram(context, devices.count, devices.list, options.empty() ? nullptr : options.c_str(),
            static_cast<cl_uint>(inputs.size()), inputs.data(), nullptr, nullptr, &status);
    status = conclude(program, devices, std::move(state), status);
    // An override fails as a build, which is no status that clLinkProgram may give.
    if (status == CL_BUILD_PROGRAM_FAILURE) {
        status = CL_LINK_PROGRAM_FAILURE;
    }
    return program;
}

KernelOrigin Programs::originOf(cl_program program)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_programs.find(program);
    return found != m_programs.end() && found->second.origin.program ? found->second.origin : KernelOrigin{program};
}

cl_program Programs::ownerOf(cl_program program)
{
    const std::scoped_lock lock(m_mutex);
    const auto found =
        std::ranges::find(m_programs, program, [](const auto& each) { return each.second.origin.program; });
    return found != m_programs.end() ? found->first : program;
}

std::optional<std::string> Programs::optionsOf(cl_program program)
{
    const State state = stateOf(program);
    return state.origin.build ? std::optional(state.record.options) : std::nullopt;
}

} // namespace ks::layer
