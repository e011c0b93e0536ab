#pragma once

#include "core/kernels/measure/paired_benchmark.h"
#include "core/kernels/sources/source_file.h"
#include "core/kernels/verify/input_check.h"
#include "core/text/json.h"

namespace ks::kernels {

constexpr std::int64_t attemptFileVersion = 1;

/// One A/B comparison: a baseline, and a challenger that must give the same outputs.
struct Attempt {
    enum class Outcome : std::uint8_t { Timed, Differs, Failed };
    /// Unwritten: the challenger differs only where the baseline writes nothing.
    enum class Difference : std::uint8_t { Wrong, Rounding, Unwritten, OnPerturbedData };

    Path launch;
    std::string kernel;
    std::string device;
    /// ISO 8601, in UTC.
    std::string taken;
    Outcome outcome = Outcome::Timed;
    /// How the outputs differ, or why the challenger did not run. With a timing, any caution.
    Text message;
    /// One of each for every round.
    std::vector<std::uint64_t> baselineNs;
    std::vector<std::uint64_t> challengerNs;
    /// The challenger's texts, by the paths of the files that they replace.
    Edits sources;
    /// The program's other files.
    std::vector<Path> untouched;
    /// The challenger's text of `launch`. None where it has a launch file of its own.
    std::optional<std::string> launchText;
    /// Each side's kernel and sizes.
    Text baselineSizes;
    Text challengerSizes;
    /// Of outputs that differ.
    Difference difference = Difference::Wrong;
    InputCheck inputs;

    /// The challenger's. It is unresolved unless the outputs match.
    Pace verdict() const;
    /// The baseline's time over the challenger's.
    ConfidenceInterval speedup() const;
};

/// What `ab --json` prints.
text::JsonOut toJson(const Attempt& attempt);
Result<> saveAttempt(const Attempt& attempt, const Path& path);
Result<Attempt> loadAttempt(const Path& path);

} // namespace ks::kernels
