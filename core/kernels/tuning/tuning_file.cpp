#include "core/kernels/tuning/tuning_file.h"

#include "core/base/strings.h"
#include "core/kernels/device/device_model.h"
#include "core/kernels/launch/launch_fields.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/tuning/interchange/tuner_results.h"
#include "core/kernels/tuning/resume.h"
#include "core/os/output_file.h"
#include "core/os/relative_path.h"
#include "core/os/sha256.h"
#include "core/os/user_folders.h"
#include "core/text/saved_header.h"
#include "core/text/text_stream.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

constexpr std::string_view fileEnding = "\n]}\n";
constexpr std::uint64_t maxTuningBytes = 1024 * os::mebibyte;

text::JsonOut toJson(const Configuration& configuration)
{
    text::JsonOut defines = text::JsonOut::object();
    for (const auto& [name, value] : configuration.defines) {
        defines[name] = numberOrText(value);
    }
    return {{"defines", std::move(defines)},
        {"local", configuration.local.empty() ? text::JsonOut() : text::JsonOut(configuration.local)}};
}

text::JsonOut toJson(const Trial& trial, bool timed)
{
    text::JsonOut json = toJson(trial.configuration);
    const bool ok = trial.status == TrialStatus::Ok;
    json["status"] = nameAt(trial.status, trialStatusNames);
    json["median_ns"] = ok && timed ? text::JsonOut(trial.score) : text::JsonOut();
    if (!ok) {
        json["message"] = trial.message.english();
        if (trial.killed) {
            json["killed"] = true;
        }
        if (trial.deviceWasBusy) {
            json["device_busy"] = true;
        }
    } else if (timed) {
        json.update({{"dropped", trial.dropped}, {"build_ns", trial.buildNs}, {"samples_ns", trial.samplesNs}});
    } else {
        json["score"] = trial.score;
    }
    return json;
}

text::JsonOut finalistsJson(const Tuning& tuning, const FinalistRanking& ranking)
{
    text::JsonOut list = text::JsonOut::array();
    for (const FinalistRanking::Entry& entry : ranking.entries) {
        text::JsonOut json = toJson(entry.configuration);
        json.update({{"median_ns", entry.medianNs}, {"tied", entry.tied},
            {"verdict", nameAt(entry.behind.verdict, speedVerdictNames)},
            {"samples_ns",
                std::ranges::find(tuning.finalists, entry.configuration, &Finalist::configuration)->samplesNs}});
        list.push_back(std::move(json));
    }
    return list;
}

text::JsonOut allButResults(const Tuning& tuning)
{
    const bool timed = tuning.objective.empty();
    const Trial* best = bestOf(tuning);
    const FinalistRanking ranking = rankFinalists(tuning);
    const auto& gain = ranking.untuned;
    text::JsonOut setAside = text::JsonOut::array();
    for (const Trial& trial : tuning.setAside) {
        setAside.push_back(toJson(trial, timed));
    }
    text::JsonOut json{{"version", tuningFileVersion}, {"kind", "tuning"},
        {"best", best ? toJson(*best, timed) : text::JsonOut()},
        {"speedup", gain ? text::JsonOut(gain->ratio.median) : text::JsonOut()},
        {"ci", gain ? text::JsonOut{gain->ratio.low, gain->ratio.high} : text::JsonOut()},
        {"finished", tuning.finished}, {"launch", tuning.launch.utf8()}, {"kernel", tuning.kernel},
        {"config_id", tuning.configId}, {"launch_sha256", tuning.digest}};
    json.update(kernels::toJson(tuning.device));
    json.update(kernels::toJson(tuning.cautions));
    json.update({{"objective", tuning.objective}, {"configurations", tuning.spaceSize},
        {"untuned", tuning.untuned ? toJson(*tuning.untuned) : text::JsonOut()},
        {"finalists", finalistsJson(tuning, ranking)}, {"set_aside", std::move(setAside)}});
    json.update(toJson(tuning.inputs));
    return json;
}

/// Up to the end of the last result, with one key or result a line.
std::string startOfFile(const Tuning& tuning, const Path& path)
{
    text::JsonOut head = allButResults(tuning);
    head["launch"] = tuning.launch.empty() ? "" : os::pathFrom(path, tuning.launch);
    if (!tuning.finished) {
        // Results are appended without rewriting this head, so a best one here would soon be out of date.
        head["best"] = nullptr;
    }
    return "{"
        + joined(head.items(), "",
            [](const auto& item) {
                return text::oneLine(text::JsonOut(item.key())) + ": " + text::oneLine(item.value()) + ",\n";
            })
        + "\"results\": [" + joined(tuning.trials, ",", [&](const Trial& trial) {
              return "\n" + text::oneLine(toJson(trial, tuning.objective.empty()));
          });
}

Result<Configuration> readConfiguration(const text::JsonField& field)
{
    Configuration configuration;
    KS_TRY(defines, field["defines"].members());
    for (const auto& [name, value] : defines) {
        KS_SET(configuration.defines[name], readDefineValue(value));
    }
    KS_SET(configuration.local, field["local"].listOf(&text::JsonField::unsignedInteger));
    if (configuration.local.size() > 3) {
        return field["local"].expected(Text::tr("one to three sizes"));
    }
    return configuration;
}

// The first release wrote neither "killed" nor "device_busy", so in its files only the message tells.

bool namesABusyDevice(const std::string& message)
{
    return contains(message, "(CL_MEM_OBJECT_ALLOCATION_FAILURE)");
}

bool namesAKill(const std::string& message)
{
    return contains(message, "the worker ended with signal 9,")
        || contains(message, "the worker ended with signal 15,");
}

Result<Trial> readTrial(const text::JsonField& field)
{
    Trial trial;
    KS_SET(trial.configuration, readConfiguration(field));
    KS_SET(trial.status, field["status"].oneOf<TrialStatus>(trialStatusNames));
    KS_SET(trial.message, field["message"].stringOr("").map([](const std::string& text) { return Text::of(text); }));
    if (trial.status == TrialStatus::Ok) {
        const char* scoreKey = field["score"] ? "score" : "median_ns";
        KS_SET(trial.score, field[scoreKey].number());
    }
    KS_SET(trial.samplesNs, field["samples_ns"].listOf(&text::JsonField::unsignedInteger));
    if (field["build_ns"]) {
        KS_SET(trial.buildNs, field["build_ns"].unsignedInteger());
    }
    KS_SET(trial.dropped, field["dropped"].booleanOr(false));
    KS_SET(trial.killed, field["killed"].booleanOr(namesAKill(trial.message.english())));
    KS_SET(trial.deviceWasBusy, field["device_busy"].booleanOr(namesABusyDevice(trial.message.english())));
    return trial;
}

Result<Finalist> readFinalist(const text::JsonField& field)
{
    Finalist finalist;
    KS_SET(finalist.configuration, readConfiguration(field));
    KS_SET(finalist.samplesNs, field["samples_ns"].listOf(&text::JsonField::unsignedInteger));
    if (finalist.samplesNs.empty()) {
        return field["samples_ns"].expected(Text::tr("at least one sample"));
    }
    return finalist;
}

Result<Tuning> readTuning(const text::JsonField& root, const Path& path)
{
    KS_CHECK(root.expectVersion(tuningFileVersion));
    Tuning tuning;
    KS_TRY(launch, root["launch"].string());
    tuning.launch = launch.empty() ? Path() : os::pathIn(path, launch);
    for (const auto& [key, text] : {std::pair{"kernel", &tuning.kernel}, {"config_id", &tuning.configId},
             {"launch_sha256", &tuning.digest}, {"objective", &tuning.objective}}) {
        KS_SET(*text, root[key].string());
    }
    KS_SET(tuning.device, readDeviceModel(root));
    KS_SET(tuning.cautions, readTimingCautions(root));
    KS_SET(tuning.finished, root["finished"].boolean());
    KS_SET(tuning.spaceSize, root["configurations"].unsignedInteger());
    if (root["untuned"]) {
        KS_SET(tuning.untuned, readConfiguration(root["untuned"]));
    }
    KS_SET(tuning.inputs, readInputCheck(root));
    KS_SET(tuning.finalists, root["finalists"].listOf(readFinalist));
    KS_SET(tuning.setAside, root["set_aside"].listOf(readTrial));
    KS_SET(tuning.trials, root["results"].listOf(readTrial));
    return tuning;
}

/// Reads a file that is still laid out as it was saved, without one tree of all its results: that would take ten times
/// the file's size. Nothing for any other layout or for damage, which the whole tree then explains.
std::optional<Tuning> readByLines(std::string_view text, const Path& path)
{
    constexpr std::string_view opening = "\n\"results\": [";
    const std::size_t start = text.find(opening);
    if (start == std::string_view::npos || !text.ends_with(fileEnding)) {
        return std::nullopt;
    }
    const std::string_view head = text.substr(0, start + opening.size());
    const auto json = text::parseJson(std::string(head).append(fileEnding));
    if (!json || text::asString(text::member(*json, "kind")) != "tuning") {
        return std::nullopt;
    }
    auto tuning = readTuning(text::JsonField(*json), path);
    std::string_view rest = text.substr(head.size(), text.size() - head.size() - fileEnding.size());
    while (tuning && !rest.empty()) {
        const std::size_t end = rest.find(",\n");
        auto trial = text::parseJson(rest.substr(0, end)).and_then([](const text::Json& line) {
            return readTrial(text::JsonField(line));
        });
        if (!trial) {
            return std::nullopt;
        }
        tuning->trials.push_back(std::move(*trial));
        rest.remove_prefix(end == std::string_view::npos ? rest.size() : end + 1);
    }
    return tuning ? std::optional(std::move(*tuning)) : std::nullopt;
}

Result<Tuning> readAsTree(std::string_view text, const Path& path)
{
    // Other tuners' files are large, and are not parsed twice for a key that they lack.
    if (const auto json = contains(text, "\"kind\"") ? text::parseJson(text) : text::Json();
        json && text::asString(text::member(*json, "kind")) == "tuning") {
        return readTuning(text::JsonField(*json), path);
    }
    return readForeignResults(text);
}

/// `why` is given the file's new name.
Result<> moveAside(const Path& path, Problems& problems, const std::function<Text(const Path&)>& why)
{
    const Path aside = os::FreshNames(path.parent()).next(path.fileName().utf8());
    KS_CHECK(os::renamePath(path, aside));
    problems.push_back({Severity::Warning, why(aside.fileName()), {path}});
    return {};
}

/// Each launch, source, device and shard gets a name of its own, so that one search does not replace another.
Path fileInDataFolder(const Tuning& tuning, const Shard& shard)
{
    const auto fileFor = [&](const std::string& device) {
        std::string identity = os::resolvedPath(tuning.launch).utf8() + tuning.digest + device;
        if (shard.count > 1) {
            identity += bracketed(std::array{shard.index, shard.count});
        }
        return os::userDataFolder() / "tunings"
            / os::safeFileName(tuning.kernel + "-" + os::sha256(identity).substr(0, 12) + ".json");
    };
    // The first release told devices apart by name and driver alone, and may have left a search to resume.
    Path older = fileFor(tuning.device.name + tuning.device.driver);
    if (const auto earlier = loadTuning(older); earlier && earlier->device.matches(tuning.device)) {
        return older;
    }
    return fileFor(modelKey(tuning.device));
}

/// Deals with whatever `tuning.file` holds already.
Result<> takeEarlierResults(Tuning& tuning, bool fileIsNamed)
{
    auto earlier = loadTuning(tuning.file);
    if (!earlier && fileIsNamed) {
        return fail(ErrorKind::Usage,
            Text::tr("exists and cannot be resumed, so choose another name: %1", earlier.error().message),
            {tuning.file});
    }
    if (!earlier) {
        return {};
    }
    switch (judgeEarlierResults(*earlier, tuning, fileIsNamed)) {
    case EarlierResults::Replaced: return {};
    case EarlierResults::OfAnotherProgram:
        return fail(ErrorKind::Usage, Text::tr("holds another program's results; choose another name"), {tuning.file});
    case EarlierResults::OfAnotherSetup:
        return moveAside(tuning.file, tuning.problems, [](const Path& name) {
            return Text::tr(
                "its results were of another source, launch, device, driver or clock; they are now in %1", name);
        });
    case EarlierResults::VerifiedDifferently:
        return moveAside(tuning.file, tuning.problems, [](const Path& name) {
            return Text::tr("its results were verified on other data, perturbed or not; they are now in %1", name);
        });
    case EarlierResults::Resumed: break;
    }
    tuning.inputs.perturbed = std::move(earlier->inputs.perturbed);
    tuning.inputs.dropped = std::move(earlier->inputs.dropped);
    tuning.cautions.drifted = earlier->cautions.drifted;
    tuning.trials = std::move(earlier->trials);
    std::ranges::move(earlier->setAside, std::back_inserter(tuning.trials));
    tuning.finalists = std::move(earlier->finalists);
    return {};
}

} // namespace

text::JsonOut toJson(const Tuning& tuning)
{
    text::JsonOut json = allButResults(tuning);
    text::JsonOut results = text::JsonOut::array();
    for (const Trial& trial : tuning.trials) {
        results.push_back(toJson(trial, tuning.objective.empty()));
    }
    json["results"] = std::move(results);
    return json;
}

Result<> checkTuningOutput(const Path& path)
{
    return text::checkNotNewer(path, "tuning", tuningFileVersion);
}

Result<> checkLosesNoResults(const Tuning& tuning, const Path& path)
{
    if (os::stampOf(path).value_or(os::FileStamp()).size == 0) {
        return {};
    }
    KS_CHECK(checkTuningOutput(path));
    if (text::savedKindOf(path) != "tuning") {
        return fail(ErrorKind::Usage, Text::tr("exists and is not a saved tuning; choose another name"), {path});
    }
    KS_TRY(earlier, loadTuning(path));
    std::set<Configuration> kept;
    for (const auto* trials : {&tuning.trials, &tuning.setAside}) {
        std::ranges::transform(*trials, std::inserter(kept, kept.end()), &Trial::configuration);
    }
    const auto isKept = [&](const Trial& trial) { return kept.contains(trial.configuration); };
    if (earlier.digest != tuning.digest || !earlier.device.matches(tuning.device)
        || !std::ranges::all_of(earlier.trials, isKept) || !std::ranges::all_of(earlier.setAside, isKept)) {
        return fail(ErrorKind::Usage, Text::tr("holds results that would be lost; choose another name"), {path});
    }
    return {};
}

Result<> saveTuning(const Tuning& tuning, const Path& path)
{
    KS_CHECK(checkTuningOutput(path));
    return os::saveFile(path, startOfFile(tuning, path).append(fileEnding));
}

Result<Tuning> loadTuning(const Path& path)
{
    KS_TRY(stream, text::TextStream::open(path));
    KS_TRY(text, inFile(stream.whole(maxTuningBytes), path));
    std::optional<Tuning> tuning = readByLines(text, path);
    if (!tuning) {
        KS_SET(tuning, inFile(readAsTree(text, path), path));
    }
    tuning->file = path;
    return std::move(*tuning);
}

Result<TuningJournal> TuningJournal::open(const Path& path, Tuning& tuning, const Shard& shard)
{
    const bool fileIsNamed = !path.empty();
    const Path file = fileIsNamed ? path : fileInDataFolder(tuning, shard);
    TuningJournal journal;
    KS_SET(journal.m_file, os::GrowingFile::claim(file, std::string(fileEnding)));
    if (!fileIsNamed) {
        KS_CHECK(checkTuningOutput(file));
    }
    tuning.file = file;
    if (os::stampOf(file).value_or(os::FileStamp()).size > 0) {
        KS_CHECK(takeEarlierResults(tuning, fileIsNamed));
    }
    return journal;
}

Result<> TuningJournal::rewrite(const Tuning& tuning)
{
    m_hasResults = !tuning.trials.empty();
    return m_file.rewrite(startOfFile(tuning, m_file.path()));
}

Result<> TuningJournal::append(const Trial& trial)
{
    const char* separator = m_hasResults ? ",\n" : "\n";
    m_hasResults = true;
    return m_file.append(separator + text::oneLine(toJson(trial, true)));
}

} // namespace ks::kernels
