#pragma once

#include "core/kernels/sources/source_file.h"

namespace ks::kernels {

/// What is kept of a source beside its override.
struct SourceState {
    /// The original as it was when the override was made.
    std::optional<std::string> base;
    bool enabled = true;
    /// It was made on purpose, and stays even while it equals the original.
    bool pinned = false;
    /// The one that the user chose, after which the exported file is named. Empty for all of the file's.
    std::string kernel;
    std::map<std::string, std::string> variants;
    /// For building it without a launch.
    std::string options;
    /// By the name of a variant, the edited launches that ran it. One without an entry says nothing about launches.
    std::map<std::string, Edits> variantLaunches;

    bool operator==(const SourceState&) const = default;
};

/// The overrides of a workspace, by the resolved paths of their originals.
struct OverrideSet {
    Edits texts;
    std::map<Path, SourceState> states;

    /// Those that are switched on.
    Edits active() const;
    const SourceState& stateOf(const Path& path) const;

    /// It is switched on.
    void set(const Path& path, std::string text);
    /// The same, but a text that would be lost becomes the variant "previous".
    void replace(const Path& path, std::string text);
    /// Goes back to an earlier state: these texts, and the other files' overrides switched off.
    void restore(const Edits& earlier, const std::vector<Path>& others);
    /// Starts an override as a copy, unless there is one.
    Result<> begin(const Path& path, const std::string& kernel);
    /// Its variants and options stay.
    void revert(const Path& path);
    Result<> useVariant(const Path& path, const std::string& name);

    /// The original's present text, if it has changed since the override was made.
    std::optional<std::string> changedOriginal(const Path& path) const;

    bool operator==(const OverrideSet&) const = default;
};

} // namespace ks::kernels
