#include "core/kernels/launch/planner.h"

#include "core/base/strings.h"
#include "core/kernels/launch/armcl/tuner_table.h"
#include "core/kernels/launch/define_value.h"
#include "core/kernels/launch/dispatch_planner.h"
#include "core/kernels/sources/code_text.h"
#include "core/kernels/sources/source_tree.h"
#include "core/os/sha256.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>
#include <algorithm>

namespace ks::kernels {
namespace {

Result<Formulas> localFromTunerTable(const LaunchFile& launch)
{
    KS_TRY(table, armcl::readTunerTable(launch.localFrom));
    KS_TRY(row, table.find(launch.configId));
    if (!row) {
        return badInput(Text::tr("has no row for the config_id %1", launch.configId), {launch.localFrom});
    }
    Formulas local;
    for (const std::uint64_t size : row->local) {
        local.push_back({std::to_string(size), "local_from"});
    }
    const StepSpec& first = launch.steps.front();
    while (first.window.empty() && local.size() > first.global.size() && local.back().text == "1") {
        local.pop_back();
    }
    return local;
}

Result<Workload> workloadOf(const LaunchFile& launch, const Scope& scope, const runtime::Plan& plan)
{
    Workload workload{.bytesGiven = launch.bytesMoved.has_value()};
    KS_SET(workload.operations, scope.size(*launch.operations));
    for (const runtime::BufferPlan& buffer : plan.buffers) {
        workload.bytes += buffer.valueBytes();
    }
    if (launch.bytesMoved) {
        KS_SET(workload.bytes, scope.size(*launch.bytesMoved));
    }
    return workload;
}

bool isUsedBy(const std::string& name, const LaunchFile& launch, const KernelLibrary& library)
{
    const QRegularExpression word(R"(\b)" + QRegularExpression::escape(text::toQString(name)) + R"(\b)");
    const auto uses = [&](const SourceFile& file) {
        if (!contains(file.text, name)) {
            return false;
        }
        // Pasting may put the name together.
        const QString code = codeOf(file.text);
        return code.contains(word) || code.contains("##");
    };
    return launch.words.contains(name) || contains(launch.options, name) || std::ranges::any_of(library.sources, uses)
        || std::ranges::any_of(library.headers, uses);
}

} // namespace

void setDefines(LaunchFile& launch, const Defines& defines)
{
    for (const auto& [name, value] : defines) {
        launch.defines[name] = value;
        if (launch.tune) {
            launch.tune->defines.erase(name);
        }
    }
}

AssembledProgram assembleProgram(
    const KernelLibrary& library, const Defines& defines, std::string options, const Path& origin)
{
    SourceFile prelude{origin};
    for (const auto& [name, written] : defines) {
        std::string value = valueForKernel(written, defines);
        // Drivers split their options at spaces and disagree about quotes, so such a value goes into the text.
        if (value.empty() || value.find_first_of(" \t\r\n\"'\\") != std::string::npos) {
            std::ranges::replace_if(value, [](char each) { return each == '\n' || each == '\r'; }, ' ');
            prelude.text.append("#define ").append(name).append(" ").append(value).append("\n");
        } else {
            options.append(options.empty() ? "-D" : " -D").append(name).append("=").append(value);
        }
    }
    return assemble(library, prelude, std::move(options));
}

Result<KernelLibrary> loadSources(const LaunchFile& launch, const Overrides& overrides)
{
    std::vector<Path> sources = launch.sources;
    std::vector<Path> folders = launch.includeFolders;
    if (!launch.library.empty()) {
        folders.push_back(launch.library);
        std::vector<std::string> kernels;
        std::ranges::transform(launch.steps, std::back_inserter(kernels), &StepSpec::kernel);
        KS_SET(sources, findSourcesOf(kernels, launch.library, overrides.edits));
    }
    return loadLibrary(sources, folders, launch.steps.front().kernel, overrides);
}

Result<LaunchPlanner> LaunchPlanner::open(LaunchFile launch, const Overrides& overrides)
{
    LaunchPlanner planner;
    if (!launch.localFrom.empty()) {
        KS_SET(launch.local, localFromTunerTable(launch));
    }
    KS_SET(planner.m_library, loadSources(launch, overrides));
    KS_SET(planner.m_data, readDataFiles(launch));
    for (const auto& [name, value] : overrides.defines) {
        if (!isUsedBy(name, launch, planner.m_library)) {
            planner.m_warnings.push_back(
                Text::tr("neither the launch's sizes nor its sources use the define %1", name));
        }
    }
    setDefines(launch, overrides.defines);
    planner.m_file = std::move(launch);
    return planner;
}

Result<> LaunchPlanner::expectFrom(
    const std::optional<PythonFunction>& function, std::chrono::milliseconds limit, const Task& task)
{
    if (!function) {
        return {};
    }
    const TuneSpec tune = m_file.tune.value_or(TuneSpec());
    PythonReference::Tolerances tolerances;
    for (StepSpec& step : m_file.steps) {
        for (ArgumentSpec& argument : step.arguments) {
            if (auto* memory = std::get_if<MemorySpec>(&argument.value)) {
                tolerances[argument.name] =
                    memory->expect ? memory->expect->tolerance : tune.toleranceFor(memory->type);
                memory->expect.reset();
            }
        }
    }
    KS_SET(m_reference, PythonReference::open(*function, std::move(tolerances), limit, task));
    return {};
}

Result<LaunchPlanner> LaunchPlanner::open(const Path& path, const Overrides& overrides)
{
    KS_TRY(launch, readLaunchFile(path, overrides.edits));
    return open(std::move(launch), overrides);
}

Result<Configuration> untunedOf(const LaunchFile& launch)
{
    Configuration configuration;
    const TuneSpec tune = launch.tune.value_or(TuneSpec());
    for (const auto& [name, values] : tune.defines) {
        const auto own = launch.defines.find(name);
        configuration.defines[name] = own != launch.defines.end() ? own->second : values.front();
    }
    // A launch whose sizes use local_x cannot be planned without a local size, so it takes the first that is listed.
    const auto* listed = std::get_if<std::vector<Formulas>>(&tune.local);
    const bool needsOne =
        launch.words.contains("local_x") || launch.words.contains("local_y") || launch.words.contains("local_z");
    const Formulas& local = listed && launch.local.empty() && needsOne ? listed->front() : launch.local;
    KS_SET(configuration.local, inFile(scopeOf(launch, configuration.defines).sizes(local), launch.path));
    return configuration;
}

std::string LaunchPlanner::digest() const
{
    const TuneSpec tune = m_file.tune.value_or(TuneSpec());
    Defines fixed = m_file.defines;
    std::erase_if(fixed, [&](const auto& define) { return tune.defines.contains(define.first); });
    std::string all = m_file.stepsDigest + digestOf(assembleProgram(m_library, fixed, m_file.options, {}).source);
    for (const auto& [file, tensor] : m_data) {
        all += os::sha256(tensor->bytes);
    }
    for (const std::optional<double>& tolerance : {tune.absoluteTolerance, tune.relativeTolerance}) {
        all += ";" + shortest(tolerance.value_or(-1));
    }
    if (m_reference) {
        all += m_reference->digest();
    }
    return os::sha256(all);
}

Result<PlannedLaunch> LaunchPlanner::planWithoutLocation(const Configuration& configuration) const
{
    const Scope scope = scopeOf(m_file, configuration.defines);
    PlannedLaunch planned{
        .path = m_file.path, .kernel = m_file.kernelNames(), .warnings = m_warnings, .reference = m_reference};
    DispatchPlanner dispatches(m_data, planned.plan, planned.warnings);
    for (const StepSpec& step : m_file.steps) {
        KS_CHECK(dispatches.add(step, scope, configuration.local));
    }
    if (m_reference) {
        KS_CHECK(m_reference->setExpectations(planned.plan));
    }
    if (m_file.operations) {
        KS_SET(planned.workload, workloadOf(m_file, scope, planned.plan));
    }
    auto [source, map] = assembleProgram(m_library, scope.names, m_file.options, m_file.path);
    planned.plan.program = std::move(source);
    planned.map = std::move(map);
    std::ranges::transform(
        m_data, std::back_inserter(planned.dataFiles), [](const auto& data) { return data.first.path; });
    return planned;
}

Result<PlannedLaunch> LaunchPlanner::plan(const Configuration& configuration) const
{
    return inFile(planWithoutLocation(configuration), m_file.path);
}

Result<PlannedLaunch> LaunchPlanner::plan() const
{
    KS_TRY(configuration, untunedOf(m_file));
    return plan(configuration);
}

Result<PlannedLaunch> planLaunch(const LaunchFile& launch, const Overrides& overrides)
{
    KS_TRY(planner, LaunchPlanner::open(launch, overrides));
    return planner.plan();
}

Result<PlannedLaunch> planLaunch(const LaunchSource& launch, std::chrono::milliseconds limit, const Task& task)
{
    KS_TRY(planner, LaunchPlanner::open(launch.file, launch.overrides));
    KS_CHECK(planner.expectFrom(launch.reference, limit, task));
    return planner.plan();
}

Result<PlannedLaunch> planLaunch(const Path& path, const Overrides& overrides)
{
    KS_TRY(planner, LaunchPlanner::open(path, overrides));
    return planner.plan();
}

} // namespace ks::kernels
