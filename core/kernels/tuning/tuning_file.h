#pragma once

#include "core/kernels/tuning/tuning.h"
#include "core/os/growing_file.h"
#include "core/text/json.h"

namespace ks::kernels {

constexpr std::int64_t tuningFileVersion = 1;

/// What `tune --json` prints. A saved tuning is the same, with the launch's path relative to it.
text::JsonOut toJson(const Tuning& tuning);

/// Fails if the file is a tuning of a newer release, as saving does.
Result<> checkTuningOutput(const Path& path);
/// Fails unless the file is absent, empty, or a saved tuning with no configuration that `tuning` lacks.
Result<> checkLosesNoResults(const Tuning& tuning, const Path& path);
Result<> saveTuning(const Tuning& tuning, const Path& path);
/// One of ours, or another tuner's results; either may be gzipped.
Result<Tuning> loadTuning(const Path& path);

/// A saved tuning that grows by one result at a time, and is a whole file after each.
class TuningJournal {
public:
    /// Puts the file's earlier results into `tuning`, or moves them aside, by the rule in resume.h. With no path, a
    /// file in the user's data folder is used.
    static Result<TuningJournal> open(const Path& path, Tuning& tuning, const Shard& shard = {});

    Result<> rewrite(const Tuning& tuning);
    Result<> append(const Trial& trial);

private:
    os::GrowingFile m_file;
    bool m_hasResults = false;
};

} // namespace ks::kernels
