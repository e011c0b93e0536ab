#pragma once

#include "core/base/result.h"
#include "core/runtime/protocol/plan.h"

namespace ks::kernels::armcl {

struct TunerRow {
    std::string key;
    /// Three sizes, or none where the driver chooses.
    runtime::WorkSize local;
    /// Arm's work-group batch size modifier.
    std::int64_t batchModifier = 0;
    std::uint64_t line = 0;
};

/// The library's acl_tuner.csv.
struct TunerTable {
    Path path;
    bool hasBatchModifiers = false;
    std::vector<TunerRow> rows;
    Problems problems;

    /// The row with this key, else the one whose key adds a GPU to it, as in ID_g76_MP10. Null if there is none.
    Result<const TunerRow*> find(const std::string& configId) const;
};

bool looksLikeTunerTable(std::string_view head);
Result<TunerTable> readTunerTable(const Path& path);

/// Releases before 21.02 cannot read a header.
enum class TunerHeader : std::uint8_t { With, Without };

/// Sets one kernel's local size in the file, and keeps its other rows. Returns what the user should know.
Result<Problems> storeInTunerTable(
    const Path& path, const std::string& configId, runtime::WorkSize local, TunerHeader header);

} // namespace ks::kernels::armcl
