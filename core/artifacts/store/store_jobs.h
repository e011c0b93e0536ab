#pragma once

#include "core/artifacts/store/store_editing.h"
#include "core/present/command_line.h"

namespace ks::artifacts {

// Each job makes a draft, edits it and writes it. The window's editor makes the same edits one at a time, and ends
// with writeStore. No job changes the store that it reads. A model stands for its libraries, and a model is written.

struct StoreBuildRequest {
    Path manifest;
    StoreKind kind = StoreKind::Libraries;
    Path output;
};

struct StoreAddRequest {
    Path store;
    std::vector<Path> files;
    ItemProperties properties;
    Path output;
};

struct StoreReplaceRequest {
    Path store;
    /// NAME, VENDOR/NAME or #NUMBER.
    std::string name;
    Path file;
    Path output;
};

struct StoreRemoveRequest {
    Path store;
    /// Each is NAME, VENDOR/NAME or #NUMBER.
    std::vector<std::string> names;
    Path output;
};

struct StoreResult {
    Path written;
    std::size_t items = 0;
    Problems warnings;
};

Result<StoreResult> buildStore(const StoreBuildRequest& request, const Task& task);
Result<StoreResult> addToStore(const StoreAddRequest& request, const Task& task);
Result<StoreResult> replaceInStore(const StoreReplaceRequest& request, const Task& task);
Result<StoreResult> removeFromStore(const StoreRemoveRequest& request, const Task& task);
Result<StoreResult> writeStore(const StoreDraft& draft, const Path& output, const Task& task);

present::Report report(const StoreResult& result);
text::JsonOut toJson(const StoreResult& result);

present::CommandLine commandLine(const StoreBuildRequest& request);
present::CommandLine commandLine(const StoreAddRequest& request);
present::CommandLine commandLine(const StoreReplaceRequest& request);
present::CommandLine commandLine(const StoreRemoveRequest& request);

} // namespace ks::artifacts
