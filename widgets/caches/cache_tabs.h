#pragma once

#include "core/caches/explain/explain.h"
#include "core/tabs/file_tab.h"

namespace ks {

struct CacheTab {
    static constexpr std::string_view type = "cache";

    caches::ExplainRequest request;

    text::JsonOut toJson(const tabs::TabPaths& paths) const;
    static Result<CacheTab> fromJson(const text::JsonField& field, const tabs::TabPaths& paths);
    std::vector<Path> inputs() const { return caches::inputsOf(request); }
    bool operator==(const CacheTab&) const = default;
};

/// Both sides as typed, so that a half-written one is kept too.
struct CompareTab {
    static constexpr std::string_view type = "compare";

    std::string entry;
    std::string request;
    caches::RuleSet rules = caches::RuleSet::Ge;

    text::JsonOut toJson(const tabs::TabPaths& paths) const;
    static Result<CompareTab> fromJson(const text::JsonField& field, const tabs::TabPaths& paths);
    static std::vector<Path> inputs() { return {}; }
    bool holdsWork() const { return *this != CompareTab(); }
    bool operator==(const CompareTab&) const = default;
};

/// An op package, and a call to find its binary for.
struct SelectTab {
    static constexpr std::string_view type = "select";

    Path package;
    std::string request;
    /// Index into `artifacts::implementationModes`.
    std::size_t mode = 0;
    bool deterministic = false;
    /// Empty for every chip.
    std::string soc;

    text::JsonOut toJson(const tabs::TabPaths& paths) const;
    static Result<SelectTab> fromJson(const text::JsonField& field, const tabs::TabPaths& paths);
    std::vector<Path> inputs() const { return {package}; }
    bool operator==(const SelectTab&) const = default;
};

} // namespace ks
