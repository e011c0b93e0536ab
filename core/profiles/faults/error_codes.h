#pragma once

#include "core/base/text.h"
#include <bitset>
#include <optional>

namespace ks::profiles {

constexpr std::size_t coreErrorCount = 176;
/// An AI Core's error code is a set of bits, each of them one error.
using CoreErrors = std::bitset<coreErrorCount>;

struct CoreError {
    std::string_view name;
    Text meaning;
};
const CoreError& coreErrorAt(std::size_t bit);

/// From the three words of `errcode:(A, B, C)`. A plain `error code` is A alone.
CoreErrors coreErrorsOf(std::uint64_t first, std::uint64_t second = 0, std::uint64_t third = 0);

/// How the runtime says that a task ended.
struct TaskStatus {
    std::uint64_t retCode = 0;
    /// What the call that waited for it returns.
    std::uint64_t apiError = 0;
    Text meaning;

    bool isOfVectorCore() const { return retCode >= 0x30; }
};
/// Null unless it is that of a fault.
const TaskStatus* taskStatusOf(std::uint64_t retCode);
const TaskStatus* taskStatusOfApiError(std::uint64_t apiError);

} // namespace ks::profiles
