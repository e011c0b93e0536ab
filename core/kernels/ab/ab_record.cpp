#include "core/kernels/ab/ab_record.h"

#include "core/base/strings.h"
#include "core/kernels/sources/edits_json.h"
#include "core/os/output_file.h"
#include "core/os/relative_path.h"
#include "core/text/json_field.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

// Saved files and JSON keep the released words: "attempt" for a comparison, and "challenger" for its candidate.
constexpr auto outcomeNames = std::to_array<std::string_view>({"timed", "differs", "failed"});
constexpr auto differenceNames =
    std::to_array<std::string_view>({"wrong", "rounding", "unwritten", "perturbed", "original"});

/// Files from earlier releases lack these keys, so each may be missing.
Result<> readComparisonDetails(const text::JsonField& root, AbComparison& comparison)
{
    if (root["launch_lines"]) {
        KS_SET(comparison.launchText, readLines(root["launch_lines"]));
    }
    for (const auto& [key, sizes] : {std::pair("baseline_sizes", &comparison.baselineSizes),
             std::pair("challenger_sizes", &comparison.candidateSizes)}) {
        if (root[key]) {
            KS_TRY(text, root[key].string());
            *sizes = Text::of(text);
        }
    }
    if (root["mismatch"]) {
        KS_SET(comparison.difference, root["mismatch"].oneOf<AbComparison::Difference>(differenceNames));
    }
    KS_SET(comparison.inputs, readInputCheck(root));
    KS_SET(comparison.cautions, readTimingCautions(root));
    return {};
}

Result<AbComparison> readComparison(const text::JsonField& root, const Path& path)
{
    KS_CHECK(root.expectVersion(comparisonFileVersion));
    AbComparison comparison;
    KS_SET(comparison.launch,
        root["launch"].string().map([&](const std::string& name) { return os::pathIn(path, name); }));
    KS_SET(comparison.kernel, root["kernel"].string());
    KS_SET(comparison.device, root["device"].string());
    KS_SET(comparison.taken, root["taken"].string());
    KS_SET(comparison.outcome, root["outcome"].oneOf<AbComparison::Outcome>(outcomeNames));
    KS_SET(comparison.message, root["message"].string().map([](const std::string& text) { return Text::of(text); }));
    KS_SET(comparison.baselineNs, root["baseline_ns"].listOf(&text::JsonField::unsignedInteger));
    KS_SET(comparison.candidateNs, root["challenger_ns"].listOf(&text::JsonField::unsignedInteger));
    if (comparison.baselineNs.size() != comparison.candidateNs.size()
        || comparison.baselineNs.empty() == (comparison.outcome == AbComparison::Outcome::Timed)) {
        return root["challenger_ns"].expected(Text::tr("one time for each round"));
    }
    KS_SET(comparison.sources, readEdits(root["sources"], path));
    KS_SET(comparison.untouched, root["untouched"].listOf([&](const text::JsonField& file) {
        return file.string().map([&](const std::string& name) { return os::pathIn(path, name); });
    }));
    KS_CHECK(readComparisonDetails(root, comparison));
    return comparison;
}

} // namespace

SpeedVerdict AbComparison::verdict() const
{
    return outcome == Outcome::Timed ? comparePaired(baselineNs, candidateNs).verdict : SpeedVerdict::Unresolved;
}

ConfidenceInterval AbComparison::speedup() const
{
    return comparePaired(candidateNs, baselineNs).ratio;
}

text::JsonOut toJson(const AbComparison& comparison)
{
    const bool timed = comparison.outcome == AbComparison::Outcome::Timed;
    const ConfidenceInterval speedup = timed ? comparison.speedup() : ConfidenceInterval();
    const bool differs = comparison.outcome == AbComparison::Outcome::Differs;
    text::JsonOut json{{"version", comparisonFileVersion}, {"kind", "attempt"},
        {"verdict", nameAt(comparison.verdict(), speedVerdictNames)},
        {"speedup", timed ? text::JsonOut(speedup.median) : text::JsonOut()},
        {"ci", timed ? text::JsonOut{speedup.low, speedup.high} : text::JsonOut()}, {"outputs_match", timed},
        {"outcome", nameAt(comparison.outcome, outcomeNames)}, {"message", comparison.message.english()},
        {"launch", comparison.launch.utf8()}, {"kernel", comparison.kernel}, {"device", comparison.device},
        {"taken", comparison.taken}, {"baseline_ns", comparison.baselineNs}, {"challenger_ns", comparison.candidateNs},
        {"baseline_sizes", text::textOrNull(comparison.baselineSizes.english())},
        {"challenger_sizes", text::textOrNull(comparison.candidateSizes.english())},
        {"mismatch", differs ? text::JsonOut(nameAt(comparison.difference, differenceNames)) : text::JsonOut()}};
    json.update(toJson(comparison.inputs));
    json.update(toJson(comparison.cautions));
    return json;
}

Result<> saveComparison(const AbComparison& comparison, const Path& path)
{
    text::JsonOut json = toJson(comparison);
    json["launch"] = os::pathFrom(path, comparison.launch);
    json["sources"] = editsJson(comparison.sources, path);
    if (comparison.launchText) {
        json["launch_lines"] = split(*comparison.launchText, '\n');
    }
    json["untouched"] = text::JsonOut::array();
    for (const Path& source : comparison.untouched) {
        json["untouched"].push_back(os::pathFrom(path, source));
    }
    return os::saveFile(path, text::indented(json));
}

Result<AbComparison> loadComparison(const Path& path)
{
    KS_TRY(json, text::readJsonFile(path));
    return inFile(readComparison(text::JsonField(json), path), path);
}

} // namespace ks::kernels
