#pragma once

#include "core/artifacts/artifact.h"
#include "core/artifacts/store/store_writer.h"
#include "core/caches/explain/cache_study.h"
#include "core/kernels/sources/override_set.h"

#include <variant>

namespace ks::workspace {

constexpr std::int64_t workspaceFileVersion = 1;

struct FileTab {
    Path path;
    /// The kind that the user has forced.
    std::optional<artifacts::ArtifactKind> as;

    bool operator==(const FileTab&) const = default;
};

/// Both sides as typed, so that a half-written one is kept too.
struct CompareTab {
    std::string entry;
    std::string request;
    caches::RuleSet rules = caches::RuleSet::Ge;

    bool operator==(const CompareTab&) const = default;
};

/// An op package, and a call to find its binary for.
struct SelectTab {
    Path package;
    std::string request;

    bool operator==(const SelectTab&) const = default;
};

struct DiffTab {
    Path before;
    Path after;

    bool operator==(const DiffTab&) const = default;
};

/// A kernel or library inside a file.
struct PayloadTab {
    Path path;
    std::string name;
    std::uint64_t offset = 0;

    bool operator==(const PayloadTab&) const = default;
};

/// A store that is being built or edited.
struct StoreTab {
    artifacts::StoreDraft draft;

    bool operator==(const StoreTab&) const = default;
};

/// A launch to tune, its results, or both.
struct TuneTab {
    Path launch;
    Path results;

    bool operator==(const TuneTab&) const = default;
};

struct LibraryTab {
    Path folder;

    bool operator==(const LibraryTab&) const = default;
};

struct CaptureTab {
    Path folder;
    bool operator==(const CaptureTab&) const = default;
};

using Tab = std::variant<FileTab, CompareTab, DiffTab, PayloadTab, StoreTab, caches::CacheQuestion, SelectTab, TuneTab,
    LibraryTab, CaptureTab>;

/// What the user has open and has changed. Paths are resolved.
struct Workspace {
    std::vector<Tab> tabs;
    std::size_t currentTab = 0;
    /// Edited kernel sources and headers.
    kernels::OverrideSet overrides;
    /// Edited launch files, and drafted ones that have no file.
    kernels::Edits launches;
    /// What the original sources run with in an A/B, where that is not the launch file on disk.
    kernels::Edits originalLaunches;

    /// Both kinds together, as a launch reads them: without the overrides that are off.
    kernels::Edits edits() const;
    /// Whether it holds typed or edited work that `saved` lacks. Merely having a file open is none.
    bool hasWorkBeyond(const Workspace& saved) const;
    bool operator==(const Workspace&) const = default;
};

struct WorkspaceFile {
    Workspace workspace;
    /// In a recovery file: where the user saves this workspace, if anywhere.
    Path savedAs;
};

Result<> saveWorkspace(const WorkspaceFile& file, const Path& path);
Result<WorkspaceFile> loadWorkspace(const Path& path);

} // namespace ks::workspace
