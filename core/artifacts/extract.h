#pragma once

#include "core/artifacts/artifact.h"
#include "core/present/command_line.h"

namespace ks::artifacts {

struct ExtractRequest {
    Path file;
    /// Each is NAME, VENDOR/NAME or #NUMBER. None means every payload.
    std::vector<std::string> names;
    Path folder;
    const ArtifactFormat* as = nullptr;
};

struct ExtractResult {
    Path folder;
    std::vector<Path> written;
    /// Those of the file. What is left of a damaged one is still extracted.
    Problems problems;
};

Result<ExtractResult> extract(const ExtractRequest& request, const Task& task);
present::Report report(const ExtractResult& result);
text::JsonOut toJson(const ExtractResult& result);
present::CommandLine commandLine(const ExtractRequest& request);

/// For the rows of a table, which can lie in many files. Each payload goes to a new file inside the folder, whatever
/// its name says.
Result<ExtractResult> extractPayloads(const std::vector<PayloadRef>& payloads, const Path& folder, const Task& task);

} // namespace ks::artifacts
