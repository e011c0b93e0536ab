#pragma once

#include "core/text/json_field.h"

namespace ks::tabs {

/// Writes and reads a tab's paths relative to the workspace's file, so that the two can move together.
class TabPaths {
public:
    explicit TabPaths(Path workspaceFile);

    /// Null for an empty path.
    text::JsonOut write(const Path& path) const;
    text::JsonOut write(const std::vector<Path>& paths) const;

    Result<Path> read(const text::JsonField& field) const;
    /// Empty for a field that is null or absent.
    Result<Path> readIfGiven(const text::JsonField& field) const;
    Result<std::vector<Path>> readList(const text::JsonField& field) const;

private:
    Path m_file;
};

} // namespace ks::tabs
