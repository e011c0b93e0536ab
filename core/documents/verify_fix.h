#pragma once

#include "core/caches/explain/explain.h"
#include "core/kernels/capture/manifest.h"

namespace ks::documents {

/// Run a captured program again with a fix that is a variable, and count its misses again.
struct VerifyFixRequest {
    /// Recorded with a framework's log.
    Path capture;
    std::optional<caches::SourcePart> part;
    /// Its place in the table of fixes, from 1. By default the first that is a variable.
    std::optional<std::uint64_t> fix;
    /// For the new capture. By default a new folder beside the first.
    Path output;
};

struct VerifiedFix {
    caches::ApplicableFix fix;
    /// The new capture.
    Path folder;
    std::uint64_t missesBefore = 0;
    std::uint64_t missesMeasured = 0;
    /// How the program ended, if not as in the first run. The counts cannot then be compared.
    std::optional<os::ProgramEnd> otherEnd;
    /// Functions at torch.compile's limit, before and now.
    std::size_t fallbacksBefore = 0;
    std::size_t fallbacksNow = 0;
    Problems problems;

    bool endsWellNow() const { return otherEnd && otherEnd->status == 0; }
    /// No more misses than were promised; or without a promise, fewer than before.
    bool holds() const;
};

/// The manifest of the capture at this path, if its program can be run again with its frameworks' logs.
Result<kernels::CaptureManifest> manifestToVerify(const Path& capture);

Result<VerifiedFix> verifyFix(const VerifyFixRequest& request, const Task& task);

present::CommandLine commandLine(const VerifyFixRequest& request);
present::Report report(const VerifiedFix& verified);
/// A row for each, which leads to its capture.
present::Table verifiedFixTable(std::vector<VerifiedFix> verified);
text::JsonOut toJson(const VerifiedFix& verified);

} // namespace ks::documents
