#pragma once

#include "core/os/file.h"

namespace ks::text {

constexpr std::uint64_t maxArchiveMembers = 1'000'000;
/// An archive may unpack to this many times its own size, within the two bounds below.
constexpr std::uint64_t maxArchiveRatio = 200;
constexpr std::uint64_t leastUnpackLimit = 1024 * os::mebibyte;
constexpr std::uint64_t maxUnpackedBytes = 64 * leastUnpackLimit;

/// What to read in place of a path that the user has named.
struct Reached {
    /// For an archive, the one folder that holds everything in it, or else its own path, which now reads as a folder.
    Path path;
    /// Unless the path names one file in it: the archive's damage, and the members that were skipped.
    Problems problems;
};

/// If the path is a ZIP or tar archive, by its content, or leads into one, unpacks that into a private folder, once.
/// The functions of os/file.h then read its members by such paths. Any other path comes back as it is.
Result<Reached> reachThroughArchive(const Path& path, const Task& task);
/// The same, but damage is an error: for an answer that would look whole if it came from half of the files.
Result<Reached> reachThroughSoundArchive(const Path& path, const Task& task);

} // namespace ks::text
