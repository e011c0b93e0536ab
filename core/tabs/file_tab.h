#pragma once

#include "core/tabs/tab.h"

namespace ks::tabs {

/// A file or folder, and no more. Its content decides the page each time that it is opened.
struct FileTab {
    static constexpr std::string_view type = "file";

    Path path;
    /// The name of the format that the user has forced, if any.
    std::string format;

    text::JsonOut toJson(const TabPaths& paths) const;
    static Result<FileTab> fromJson(const text::JsonField& field, const TabPaths& paths);
    std::vector<Path> inputs() const { return {path}; }
    bool operator==(const FileTab&) const = default;
};

} // namespace ks::tabs
