#pragma once

#include "core/artifacts/store/store_writer.h"
#include "core/tabs/file_tab.h"

namespace ks {

struct DiffTab {
    static constexpr std::string_view type = "diff";

    Path before;
    Path after;

    text::JsonOut toJson(const tabs::TabPaths& paths) const;
    static Result<DiffTab> fromJson(const text::JsonField& field, const tabs::TabPaths& paths);
    std::vector<Path> inputs() const { return {before, after}; }
    bool operator==(const DiffTab&) const = default;
};

/// A kernel or library inside a file.
struct PayloadTab {
    static constexpr std::string_view type = "payload";

    Path path;
    std::string name;
    std::uint64_t offset = 0;

    text::JsonOut toJson(const tabs::TabPaths& paths) const;
    static Result<PayloadTab> fromJson(const text::JsonField& field, const tabs::TabPaths& paths);
    std::vector<Path> inputs() const { return {path}; }
    bool operator==(const PayloadTab&) const = default;
};

/// A store that is being built or edited.
struct StoreTab {
    static constexpr std::string_view type = "store";

    artifacts::StoreDraft draft;

    text::JsonOut toJson(const tabs::TabPaths& paths) const;
    static Result<StoreTab> fromJson(const text::JsonField& field, const tabs::TabPaths& paths);
    std::vector<Path> inputs() const;
    static bool holdsWork() { return true; }
    bool operator==(const StoreTab&) const = default;
};

} // namespace ks
