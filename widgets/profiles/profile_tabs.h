#pragma once

#include "core/profiles/faults/faults.h"
#include "core/profiles/logs/inspect_log.h"
#include "core/tabs/tab.h"

namespace ks {

/// An Ascend profile, a oneDNN log, or a capture beside an earlier one.
struct HotspotsTab {
    static constexpr std::string_view type = "hotspots";

    std::vector<Path> paths;
    Path baseline;
    std::optional<std::int64_t> rank;

    text::JsonOut toJson(const tabs::TabPaths& saved) const;
    static Result<HotspotsTab> fromJson(const text::JsonField& field, const tabs::TabPaths& saved);
    std::vector<Path> inputs() const;
    bool operator==(const HotspotsTab&) const = default;
};

struct LogTab {
    static constexpr std::string_view type = "log";

    std::vector<Path> paths;
    profiles::LogFilter filter;

    text::JsonOut toJson(const tabs::TabPaths& saved) const;
    static Result<LogTab> fromJson(const text::JsonField& field, const tabs::TabPaths& saved);
    std::vector<Path> inputs() const { return paths; }
    bool operator==(const LogTab&) const = default;
};

struct FaultsTab {
    static constexpr std::string_view type = "faults";

    profiles::FaultsRequest request;

    text::JsonOut toJson(const tabs::TabPaths& saved) const;
    static Result<FaultsTab> fromJson(const text::JsonField& field, const tabs::TabPaths& saved);
    std::vector<Path> inputs() const { return request.logs; }
    bool holdsWork() const { return !request.text.empty(); }
    bool operator==(const FaultsTab&) const = default;
};

} // namespace ks
