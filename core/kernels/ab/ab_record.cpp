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

constexpr auto outcomeNames = std::to_array<std::string_view>({"timed", "differs", "failed"});
constexpr auto differenceNames = std::to_array<std::string_view>({"wrong", "rounding", "unwritten", "perturbed"});

/// An attempt need have none of these.
Result<> readAttemptDetails(const text::JsonField& root, Attempt& attempt)
{
    if (root["launch_lines"]) {
        KS_SET(attempt.launchText, readLines(root["launch_lines"]));
    }
    for (const auto& [key, sizes] : {std::pair("baseline_sizes", &attempt.baselineSizes),
             std::pair("challenger_sizes", &attempt.challengerSizes)}) {
        if (root[key]) {
            KS_TRY(text, root[key].string());
            *sizes = Text::of(text);
        }
    }
    if (root["mismatch"]) {
        KS_SET(attempt.difference, root["mismatch"].oneOf<Attempt::Difference>(differenceNames));
    }
    KS_SET(attempt.inputs, readInputCheck(root));
    return {};
}

Result<Attempt> readAttempt(const text::JsonField& root, const Path& path)
{
    KS_CHECK(root.expectVersion(attemptFileVersion));
    Attempt attempt;
    KS_SET(
        attempt.launch, root["launch"].string().map([&](const std::string& name) { return os::pathIn(path, name); }));
    KS_SET(attempt.kernel, root["kernel"].string());
    KS_SET(attempt.device, root["device"].string());
    KS_SET(attempt.taken, root["taken"].string());
    KS_SET(attempt.outcome, root["outcome"].oneOf<Attempt::Outcome>(outcomeNames));
    KS_SET(attempt.message, root["message"].string().map([](const std::string& text) { return Text::of(text); }));
    KS_SET(attempt.baselineNs, root["baseline_ns"].listOf(&text::JsonField::unsignedInteger));
    KS_SET(attempt.challengerNs, root["challenger_ns"].listOf(&text::JsonField::unsignedInteger));
    if (attempt.baselineNs.size() != attempt.challengerNs.size()
        || attempt.baselineNs.empty() == (attempt.outcome == Attempt::Outcome::Timed)) {
        return root["challenger_ns"].expected(Text::tr("one time for each round"));
    }
    KS_SET(attempt.sources, readEdits(root["sources"], path));
    KS_SET(attempt.untouched, root["untouched"].listOf([&](const text::JsonField& file) {
        return file.string().map([&](const std::string& name) { return os::pathIn(path, name); });
    }));
    KS_CHECK(readAttemptDetails(root, attempt));
    return attempt;
}

} // namespace

Pace Attempt::verdict() const
{
    return outcome == Outcome::Timed ? comparePaired(baselineNs, challengerNs).pace : Pace::Unresolved;
}

ConfidenceInterval Attempt::speedup() const
{
    return comparePaired(challengerNs, baselineNs).ratio;
}

text::JsonOut toJson(const Attempt& attempt)
{
    const bool timed = attempt.outcome == Attempt::Outcome::Timed;
    const ConfidenceInterval speedup = timed ? attempt.speedup() : ConfidenceInterval();
    const bool differs = attempt.outcome == Attempt::Outcome::Differs;
    text::JsonOut json{{"version", attemptFileVersion}, {"kind", "attempt"},
        {"verdict", nameAt(attempt.verdict(), paceNames)},
        {"speedup", timed ? text::JsonOut(speedup.median) : text::JsonOut()},
        {"ci", timed ? text::JsonOut{speedup.low, speedup.high} : text::JsonOut()}, {"outputs_match", timed},
        {"outcome", nameAt(attempt.outcome, outcomeNames)}, {"message", attempt.message.english()},
        {"launch", attempt.launch.utf8()}, {"kernel", attempt.kernel}, {"device", attempt.device},
        {"taken", attempt.taken}, {"baseline_ns", attempt.baselineNs}, {"challenger_ns", attempt.challengerNs},
        {"baseline_sizes", text::textOrNull(attempt.baselineSizes.english())},
        {"challenger_sizes", text::textOrNull(attempt.challengerSizes.english())},
        {"mismatch", differs ? text::JsonOut(nameAt(attempt.difference, differenceNames)) : text::JsonOut()}};
    json.update(toJson(attempt.inputs));
    return json;
}

Result<> saveAttempt(const Attempt& attempt, const Path& path)
{
    text::JsonOut json = toJson(attempt);
    json["launch"] = os::pathFrom(path, attempt.launch);
    json["sources"] = editsJson(attempt.sources, path);
    if (attempt.launchText) {
        json["launch_lines"] = split(*attempt.launchText, '\n');
    }
    json["untouched"] = text::JsonOut::array();
    for (const Path& source : attempt.untouched) {
        json["untouched"].push_back(os::pathFrom(path, source));
    }
    return os::saveFile(path, text::indented(json));
}

Result<Attempt> loadAttempt(const Path& path)
{
    KS_TRY(json, text::readJsonFile(path));
    return inFile(readAttempt(text::JsonField(json), path), path);
}

} // namespace ks::kernels
