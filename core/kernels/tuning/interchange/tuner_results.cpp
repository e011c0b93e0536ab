#include "core/kernels/tuning/interchange/tuner_results.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/kernels/tuning/interchange/foreign_values.h"
#include "core/kernels/tuning/interchange/t4.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

namespace ks::kernels {
namespace {

constexpr double nanosecondsInMillisecond = 1e6;

/// Nothing for a configuration that a restriction has left out.
Result<std::optional<Trial>> readCacheRow(
    const text::JsonField& row, const std::vector<std::string>& parameters, const std::string& objective)
{
    Trial trial;
    for (const std::string& name : parameters) {
        trial.configuration.defines[name] = parameterText(row[name]);
    }
    std::string error = row["__error__"].string().value_or("");
    for (const text::JsonField& field : {row["time"], row[objective]}) {
        // A number in quotes names no failure. It is refused below.
        if (const std::string word = field.string().value_or(""); error.empty() && !parseNumber<double>(word)) {
            error = word;
        }
    }
    if (contains(error, "InvalidConfig")) {
        return std::nullopt;
    }
    // Old releases wrote this time for a failure.
    constexpr double timeOfFailure = 1e20;
    if (!error.empty() || row["time"].number().value_or(0) >= timeOfFailure) {
        trial.status = contains(error, "CompilationFailed") ? TrialStatus::Build : TrialStatus::Launch;
        trial.message = Text::of(error);
        return trial;
    }
    KS_TRY(time, row["time"].number());
    trial.score = time * nanosecondsInMillisecond;
    trial.buildNs = wholeNanoseconds(row["compile_time"].number().value_or(0) * nanosecondsInMillisecond);
    for (const double each : row["times"].listOf(&text::JsonField::number).value_or(std::vector<double>())) {
        trial.samplesNs.push_back(wholeNanoseconds(each * nanosecondsInMillisecond));
    }
    return trial;
}

Result<Tuning> readKernelTunerCache(const text::JsonField& root)
{
    Tuning tuning{
        .kernel = root["kernel_name"].string().value_or(""), .device = {root["device_name"].string().value_or("")}};
    const std::string objective = root["objective"].string().value_or("time");
    if (objective != "time") {
        tuning.problems.push_back(
            {Severity::Note, Text::tr("this search was for %1, but its results are ranked by time here", objective)});
    }
    KS_TRY(parameters, root["tune_params_keys"].listOf(&text::JsonField::string));
    KS_TRY(rows, root["cache"].members());
    for (const auto& [key, row] : rows) {
        KS_TRY(trial, readCacheRow(row, parameters, objective));
        if (trial) {
            tuning.trials.push_back(std::move(*trial));
        }
    }
    return tuning;
}

Result<Tuning> readKttResults(const text::JsonField& root)
{
    const text::JsonField unit = root["Metadata"]["TimeUnit"];
    const auto scale = nanosecondsIn(unit.string().value_or(""));
    if (!scale) {
        return unit.expected(Text::tr("a unit of time"));
    }
    Tuning tuning{.device = {root["Metadata"]["Device"].string().value_or("")}};
    KS_TRY(rows, root["Results"].list());
    for (const text::JsonField& row : rows) {
        Trial& trial = tuning.trials.emplace_back();
        tuning.kernel = row["KernelName"].string().value_or(tuning.kernel);
        KS_TRY(pairs, row["Configuration"].list());
        for (const text::JsonField& pair : pairs) {
            KS_TRY(name, pair["Name"].string());
            trial.configuration.defines[name] = parameterText(pair["Value"]);
        }
        KS_TRY(status, row["Status"].string());
        if (status == "Ok") {
            KS_TRY(time, row["TotalDuration"].number());
            trial.score = time * *scale;
            continue;
        }
        trial.message = Text::of(status);
        trial.status = status == "CompilationFailed" ? TrialStatus::Build : TrialStatus::Launch;
        if (status == "ValidationFailed") {
            trial.status = TrialStatus::Wrong;
        }
    }
    return tuning;
}

Result<Tuning> readClblastResults(const text::JsonField& root)
{
    Tuning tuning{.device = {root["device"].string().value_or("")}};
    std::set<std::string> kernels;
    KS_TRY(rows, root["results"].list());
    for (const text::JsonField& row : rows) {
        KS_TRY(time, row["time"].number());
        KS_TRY(parameters, row["parameters"].members());
        Trial& trial = tuning.trials.emplace_back(Trial{.score = time * nanosecondsInMillisecond});
        for (const auto& [name, value] : parameters) {
            trial.configuration.defines[name] = parameterText(value);
        }
        kernels.insert(row["kernel"].string().value_or(""));
    }
    tuning.kernel = joined(kernels, ", ");
    return tuning;
}

/// Python writes these words, which JSON does not have, for a metric that it could not compute.
std::string withoutNonNumbers(std::string_view text)
{
    static const QRegularExpression word(R"("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|-?\b(?:NaN|Infinity)\b)");
    if (!contains(text, "NaN") && !contains(text, "Infinity")) {
        return std::string(text);
    }
    return text::toQString(text).replace(word, "null").toStdString();
}

/// Each row is one line, and the last may be cut.
std::optional<text::Json> closedCache(std::string_view text)
{
    text = trimmed(text);
    for (std::string_view whole : {text, trimmed(text.substr(0, text.rfind('\n')))}) {
        if (whole.ends_with(',')) {
            whole.remove_suffix(1);
        }
        for (const char* ending : {"}}", "}"}) {
            if (auto json = text::parseJson(std::string(whole) + ending); json && json->contains("cache")) {
                return std::move(*json);
            }
        }
    }
    return std::nullopt;
}

Result<Tuning> readByKeys(const text::JsonField& root)
{
    if (root["tune_params_keys"]) {
        return readKernelTunerCache(root);
    }
    if (root["Metadata"]) {
        return readKttResults(root);
    }
    return root["kernel_family"] ? readClblastResults(root) : readT4(root);
}

} // namespace

bool areKeysOfTunerResults(const std::set<std::string>& keys)
{
    return keys.contains("tune_params_keys") || keys.contains("kernel_family")
        || (keys.contains("Metadata") && keys.contains("Results"));
}

Result<Tuning> readForeignResults(std::string_view text)
{
    const std::string valid = withoutNonNumbers(text);
    auto json = text::parseJson(valid);
    const bool isWhole = json.has_value();
    if (auto closed = !isWhole && contains(valid, "\"tune_params_keys\"") ? closedCache(valid) : std::nullopt) {
        json = std::move(*closed);
    }
    KS_TRY(root, std::move(json));
    KS_TRY(tuning, readByKeys(text::JsonField(root)));
    tuning.spaceSize = isWhole ? tuning.trials.size() : 0;
    tuning.finished = isWhole;
    if (!isWhole) {
        tuning.problems.push_back(
            {Severity::Note, Text::tr("this cache was left open: its tuning still runs, or was interrupted")});
    }
    return std::move(tuning);
}

std::string flagsOf(const Configuration& configuration)
{
    return joined(axesOf({{configuration}}), " ",
        [](const TuningAxis& axis) { return shellWord("-D" + axis.name + "=" + axis.values.front()); });
}

std::optional<Text> noteOnFlags(const Configuration& configuration)
{
    static const QRegularExpression own("^(nvml_|tegra_|(block_size|local|grid_size)_[xyz]$)");
    std::vector<TuningAxis> axes = axesOf({{configuration}});
    std::erase_if(axes, [](const TuningAxis& axis) { return !text::toQString(axis.name).contains(own); });
    if (axes.empty()) {
        return std::nullopt;
    }
    return Text::tr("a macro alone does not apply these, as they are settings of the launch or the device: %1",
        joined(axes, ", ", [](const TuningAxis& axis) { return axis.name; }));
}

} // namespace ks::kernels
