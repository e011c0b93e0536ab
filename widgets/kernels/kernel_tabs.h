#pragma once

#include "core/tabs/file_tab.h"

namespace ks {

/// A launch to tune, its results, or both.
struct TuneTab {
    static constexpr std::string_view type = "tune";

    Path launch;
    Path results;

    text::JsonOut toJson(const tabs::TabPaths& paths) const;
    static Result<TuneTab> fromJson(const text::JsonField& field, const tabs::TabPaths& paths);
    std::vector<Path> inputs() const { return {launch, results}; }
    /// A launch is tuned on one page, whichever results that has.
    bool shows(const TuneTab& wanted) const
    {
        return wanted.results.empty() ? launch == wanted.launch : results == wanted.results;
    }
    bool operator==(const TuneTab&) const = default;
};

/// A tree of kernel sources.
struct LibraryTab {
    static constexpr std::string_view type = "library";

    Path folder;

    text::JsonOut toJson(const tabs::TabPaths& paths) const;
    static Result<LibraryTab> fromJson(const text::JsonField& field, const tabs::TabPaths& paths);
    std::vector<Path> inputs() const { return {folder}; }
    bool operator==(const LibraryTab&) const = default;
};

struct CaptureTab {
    static constexpr std::string_view type = "capture";

    Path folder;

    text::JsonOut toJson(const tabs::TabPaths& paths) const;
    static Result<CaptureTab> fromJson(const text::JsonField& field, const tabs::TabPaths& paths);
    std::vector<Path> inputs() const { return {folder}; }
    bool operator==(const CaptureTab&) const = default;
};

/// The page on which a device is examined.
struct DoctorTab {
    static constexpr std::string_view type = "doctor";

    static text::JsonOut toJson(const tabs::TabPaths& paths);
    static Result<DoctorTab> fromJson(const text::JsonField& field, const tabs::TabPaths& paths);
    static std::vector<Path> inputs() { return {}; }
    bool operator==(const DoctorTab&) const = default;
};

} // namespace ks
