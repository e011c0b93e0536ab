#include "core/kernels/tuning/interchange/t4.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/tuning/interchange/foreign_values.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace ks::kernels {
namespace {

/// In the order of TrialStatus, which tells a refused launch from a crash where T4 does not.
constexpr auto invalidityNames = std::to_array<std::string_view>(
    {"correct", "correctness", "compile", "runtime", "runtime", "timeout", "constraints"});

Result<Configuration> readParameters(const text::JsonField& field)
{
    if (!field) {
        return field.expected(Text::tr("an object"));
    }
    Configuration configuration;
    KS_TRY(parameters, field.members());
    for (const auto& [name, value] : parameters) {
        configuration.defines[name] = parameterText(value);
    }
    for (const std::string_view name : localAxisNames) {
        const auto size = field[name].unsignedInteger();
        if (!size) {
            break;
        }
        configuration.local.push_back(*size);
        configuration.defines.erase(std::string(name));
    }
    std::erase(configuration.local, 0);
    return configuration;
}

class T4Reader {
public:
    Result<Tuning> read(const text::JsonField& root)
    {
        if (!root["results"].isList()) {
            return badInput(Text::tr("these are no results of Kernelscope, Kernel Tuner, KTT or CLBlast, nor T4"));
        }
        m_fileUnit = root["metadata"]["timeunit"].string().value_or("");
        m_tuning.kernel = root["metadata"]["kernel"].string().value_or("");
        m_tuning.device.name = root["metadata"]["device"].string().value_or("");
        KS_TRY(results, root["results"].list());
        for (const text::JsonField& result : results) {
            KS_CHECK(readResult(result));
        }
        m_tuning.spaceSize = m_tuning.trials.size();
        m_tuning.finished = true;
        return std::move(m_tuning);
    }

private:
    Result<> readResult(const text::JsonField& result)
    {
        // Not "correctness": Kernel Tuner writes 1 there for failures too.
        KS_TRY(invalidity, result["invalidity"].oneOf<std::size_t>(invalidityNames));
        if (invalidityNames.at(invalidity) == "constraints") {
            return {};
        }
        Trial& trial = m_tuning.trials.emplace_back(Trial{.status = static_cast<TrialStatus>(invalidity)});
        KS_SET(trial.configuration, readParameters(result["configuration"]));
        if (trial.status == TrialStatus::Ok) {
            return readScore(result, trial);
        }
        const auto measurements = result["measurements"].list().value_or(std::vector<text::JsonField>());
        if (!measurements.empty()) {
            trial.message = Text::of(measurements.front()["value"].string().value_or(""));
        }
        return {};
    }

    Result<> readScore(const text::JsonField& result, Trial& trial)
    {
        KS_TRY(objectives, result["objectives"].listOf(&text::JsonField::string));
        KS_TRY(measurements, result["measurements"].list());
        KS_TRY(runtimes, result["times"]["runtimes"].listOf(&text::JsonField::number));
        const auto measurement = std::ranges::find_if(measurements, [&](const text::JsonField& each) {
            return objectives.empty() || each["name"].string() == objectives.front();
        });
        std::string name = "time";
        std::string unit;
        if (measurement != measurements.end()) {
            KS_SET(name, (*measurement)["name"].string());
            KS_SET(unit, (*measurement)["unit"].stringOr(""));
            KS_SET(trial.score, (*measurement)["value"].number());
        } else if (runtimes.empty()) {
            return result.invalid(Text::tr("is correct, but has neither its objective nor runtimes"));
        } else {
            trial.score = medianIntervalOfValues(runtimes).median;
        }
        const auto scale = nanosecondsIn(unit.empty() && lowered(name) == "time" ? m_fileUnit : unit);
        const std::string objective = scale ? "" : name;
        if (std::exchange(m_scored, true) && objective != m_tuning.objective) {
            return result.invalid(Text::tr("has another objective than the results before it"));
        }
        m_tuning.objective = objective;
        if (scale) {
            trial.score *= *scale;
            const double timesScale = nanosecondsIn(m_fileUnit).value_or(*scale);
            std::ranges::transform(runtimes, std::back_inserter(trial.samplesNs),
                [&](double each) { return wholeNanoseconds(each * timesScale); });
            const text::JsonField times = result["times"];
            const char* buildKey = times["compilation"] ? "compilation" : "compilation_time";
            trial.buildNs = wholeNanoseconds(times[buildKey].number().value_or(0) * timesScale);
        }
        return {};
    }

    Tuning m_tuning;
    std::string m_fileUnit;
    bool m_scored = false;
};

text::JsonOut resultJson(const Trial& trial, const Tuning& tuning, std::size_t rank)
{
    text::JsonOut configuration = text::JsonOut::object();
    for (const auto& [name, value] : trial.configuration.defines) {
        configuration[name] = numberOrText(value);
    }
    // Readers want the same parameters in every result, so the driver's choice is written as 0.
    for (std::size_t axis = 0; axis < rank; ++axis) {
        configuration[localAxisNames.at(axis)] =
            axis < trial.configuration.local.size() ? trial.configuration.local[axis] : 0;
    }
    text::JsonOut runtimes = text::JsonOut::array();
    for (const std::uint64_t sample : trial.samplesNs) {
        runtimes.push_back(static_cast<double>(sample) / 1e6);
    }
    const bool ok = trial.status == TrialStatus::Ok;
    const bool timed = tuning.objective.empty();
    const std::string name = timed ? "time" : tuning.objective;
    const double score = timed ? trial.score / 1e6 : trial.score;
    const text::JsonOut measurement{{"name", name},
        {"value", ok ? text::JsonOut(score) : text::JsonOut(trial.message.english())}, {"unit", timed ? "ms" : ""}};
    return {{"configuration", std::move(configuration)},
        {"times", {{"compilation_time", static_cast<double>(trial.buildNs) / 1e6}, {"runtimes", std::move(runtimes)}}},
        {"invalidity", nameAt(trial.status, invalidityNames)}, {"correctness", ok ? 1 : 0},
        {"measurements", text::JsonOut::array({measurement})}, {"objectives", text::JsonOut::array({name})}};
}

} // namespace

Result<Tuning> readT4(const text::JsonField& root)
{
    return T4Reader().read(root);
}

std::string t4Text(const Tuning& tuning)
{
    std::size_t rank = 0;
    for (const Trial& trial : tuning.trials) {
        rank = std::max(rank, trial.configuration.local.size());
    }
    text::JsonOut metadata{{"kernel", tuning.kernel}, {"device", tuning.device.name}};
    if (tuning.objective.empty()) {
        metadata["timeunit"] = "milliseconds";
    }
    return R"({"schema_version": "1.0.0", "metadata": )" + text::oneLine(metadata) + R"(, "results": [)"
        + joined(tuning.trials, ",",
            [&](const Trial& trial) { return "\n" + text::oneLine(resultJson(trial, tuning, rank)); })
        + "\n]}\n";
}

} // namespace ks::kernels
