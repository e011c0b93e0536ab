#include "core/kernels/draft/guess_runner.h"

#include "core/kernels/launch/dispatch_planner.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/verify/written.h"
#include "core/os/sha256.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

constexpr std::uint64_t sampledBytes = 256U << 10U;
constexpr std::chrono::seconds guessLimit{2};
constexpr std::chrono::seconds reachLimit{6};

/// `digested` gets the written values that were read back.
WrittenBuffer describeWritten(
    const runtime::BufferPlan& buffer, const runtime::BufferOutcome& outcome, std::string& digested)
{
    WrittenBuffer output{.name = buffer.name,
        .count = buffer.count,
        .written = countChanged(outcome.changed),
        .end = endOfChanged(outcome.changed)};
    constexpr std::size_t varied = 4;
    const std::size_t size = tensor::sizeOf(buffer.type);
    std::set<std::string_view> values;
    std::uint64_t seen = 0;
    std::uint64_t finite = 0;
    for (std::uint64_t index = 0; index < std::min<std::uint64_t>(output.end, outcome.bytes.size() / size); ++index) {
        if (isChanged(outcome.changed, index)) {
            const std::string_view value = std::string_view(outcome.bytes).substr(index * size, size);
            digested += value;
            ++seen;
            finite += std::isfinite(tensor::loadElement(buffer.type, value.data())) ? 1 : 0;
            if (values.size() < varied) {
                values.insert(value);
            }
        }
    }
    if (seen > 0) {
        output.finiteShare = static_cast<double>(finite) / static_cast<double>(seen);
    }
    // Bytes are often flags.
    output.isConstant = size > 1 && values.size() < std::min<std::uint64_t>(varied, seen / 2);
    return output;
}

} // namespace

std::uint64_t GuessOutcome::written() const
{
    std::uint64_t all = 0;
    for (const WrittenBuffer& output : outputs) {
        all += output.written;
    }
    return all;
}

std::uint64_t GuessOutcome::farthestEnd() const
{
    return outputs.empty() ? 0 : std::ranges::max(outputs, {}, &WrittenBuffer::end).end;
}

double GuessOutcome::score() const
{
    if (failure || outputs.empty()) {
        return failure ? -1 : 0;
    }
    double worst = 1;
    double sum = 0;
    for (const WrittenBuffer& output : outputs) {
        const double own = static_cast<double>(output.written) / static_cast<double>(output.end) * output.finiteShare
            * (output.isConstant ? 0.5 : 1);
        worst = std::min(worst, own);
        sum += own;
    }
    return 0.05 + 0.65 * worst + 0.3 * sum / static_cast<double>(outputs.size());
}

GuessRunner::GuessRunner(AssembledProgram program, DeviceSession session, Task task)
    : m_program(std::move(program))
    , m_device(session.device())
    , m_options(session.options())
    , m_session(std::move(session))
    , m_task(std::move(task))
{
}

/// The size reaches the formulas alone, so that the program is built only once.
Result<PlannedLaunch> GuessRunner::plan(const LaunchGuess& guess) const
{
    text::JsonOut json{{"source", "draft"}};
    addGuess(json, guess);
    KS_TRY(file, parseLaunchFile(text::oneLine(json), {}));
    PlannedLaunch planned{.kernel = guess.kernel, .plan = {m_program.source}, .map = m_program.map};
    const DataFiles none;
    KS_CHECK(DispatchPlanner(none, planned.plan, planned.warnings)
            .add(file.steps.front(), scopeOf(file, {}), guess.local.value()));
    return planned;
}

Result<GuessOutcome> GuessRunner::launch(const LaunchGuess& guess)
{
    KS_TRY(planned, plan(guess));
    KS_TRY(run,
        runLaunch(*m_session, std::move(planned),
            {.readBackBytes = sampledBytes,
                .marksChanges = true,
                .timeout = std::min<std::chrono::milliseconds>(guessLimit, m_options.timeout)}));
    if (run.overran()) {
        return fail(ErrorKind::Crash, run.faults().front());
    }
    KS_CHECK(m_session->release(run.launch.handle));
    GuessOutcome outcome{.timeNs = run.timeNs()};
    std::string digested;
    for (std::size_t index = 0; index < run.ran.buffers.size(); ++index) {
        if (WrittenBuffer output = describeWritten(run.launch.plan.buffers[index], run.ran.buffers[index], digested);
            output.written > 0) {
            outcome.outputs.push_back(std::move(output));
        }
    }
    outcome.digest = os::sha256(digested);
    return outcome;
}

Result<GuessOutcome> GuessRunner::run(const LaunchGuess& guess)
{
    if (!m_session) {
        KS_TRY(opened, DeviceSession::open(m_options, m_task.onlyWaits()));
        m_session.emplace(std::move(opened));
    }
    m_task.report({Text::tr("Trying guesses"), ++m_launches});
    auto outcome = launch(guess);
    if (m_task.stopped()) {
        return cancelled();
    }
    if (outcome || outcome.error().reason == busyReason) {
        return outcome;
    }
    if (outcome.error().kind != ErrorKind::Input && outcome.error().kind != ErrorKind::Launch) {
        m_session.reset();
    }
    return GuessOutcome{.failure = outcome.error().message};
}

Result<runtime::DispatchReach> GuessRunner::simulate(const LaunchGuess& guess)
{
    if (!m_simulator) {
        KS_TRY(simulator, findSimulator({}));
        if (!m_plugin) {
            KS_CHECK(SimulatorPlugin::checkFits(simulator, m_task));
        }
        KS_SET(m_plugin, SimulatorPlugin::addTo(simulator, {.measuresReach = true}));
        simulator.arguments.insert(simulator.arguments.end(), {"--quick", "--max-errors", "1"});
        KS_TRY(opened,
            DeviceSession::open({.timeout = reachLimit,
                                    .simulator = simulator,
                                    .clock = runtime::TimeSource::Host,
                                    .notesBuilds = false},
                m_task.silent()));
        m_simulator.emplace(std::move(opened));
    }
    KS_TRY(planned, plan(guess));
    planned.plan.program.options = simulatorOptions(planned.plan.program.options);
    KS_TRY(run, runLaunch(*m_simulator, std::move(planned), 0));
    KS_CHECK(m_simulator->release(run.launch.handle));
    KS_TRY(records, m_plugin->takeRecords());
    if (records.empty() || !std::holds_alternative<runtime::DispatchReach>(records.back())) {
        return fail(ErrorKind::Device, Text::tr("the plugin for Oclgrind has recorded nothing"));
    }
    return std::get<runtime::DispatchReach>(records.back());
}

std::optional<runtime::DispatchReach> GuessRunner::reachOf(const LaunchGuess& guess)
{
    if (!m_canSimulate) {
        return std::nullopt;
    }
    m_task.report({Text::tr("Measuring the buffers")});
    auto reach = simulate(guess);
    if (reach) {
        return std::move(*reach);
    }
    m_simulator.reset();
    m_canSimulate = false;
    m_whyNoReach =
        reach.error().kind == ErrorKind::Timeout ? Text::tr("the simulation takes too long") : reach.error().message;
    return std::nullopt;
}

} // namespace ks::kernels
