#pragma once

#include "core/kernels/device/timing_cautions.h"
#include "core/kernels/measure/paired_benchmark.h"
#include "core/kernels/sources/source_file.h"
#include "core/kernels/verify/input_check.h"
#include "core/text/json.h"

namespace ks::kernels {

constexpr std::int64_t comparisonFileVersion = 1;

/// One A/B comparison: a baseline, and a candidate that must give the same outputs.
struct AbComparison {
    enum class Outcome : std::uint8_t { Timed, Differs, Failed };
    /// Unwritten: the candidate differs only where the baseline writes nothing.
    enum class Difference : std::uint8_t { Wrong, Rounding, Unwritten, OnPerturbedData, OriginalWrong };

    Path launch;
    std::string kernel;
    std::string device;
    /// ISO 8601, in UTC.
    std::string taken;
    Outcome outcome = Outcome::Timed;
    /// How the outputs differ, or why the candidate did not run. With a timing, any caution.
    Text message;
    /// One of each for every round.
    std::vector<std::uint64_t> baselineNs;
    std::vector<std::uint64_t> candidateNs;
    /// The candidate's texts, by the paths of the files that they replace.
    Edits sources;
    /// The program's other files.
    std::vector<Path> untouched;
    /// The candidate's text of `launch`. None where it has a launch file of its own.
    std::optional<std::string> launchText;
    /// Each side's kernel and sizes.
    Text baselineSizes;
    Text candidateSizes;
    /// Of outputs that differ.
    Difference difference = Difference::Wrong;
    InputCheck inputs;
    TimingCautions cautions;

    /// What the candidate is, compared with the baseline. It is unresolved unless the outputs match.
    SpeedVerdict verdict() const;
    /// The baseline's time over the candidate's.
    ConfidenceInterval speedup() const;
};

/// What `ab --json` prints.
text::JsonOut toJson(const AbComparison& comparison);
Result<> saveComparison(const AbComparison& comparison, const Path& path);
Result<AbComparison> loadComparison(const Path& path);

} // namespace ks::kernels
