#pragma once

#include "core/artifacts/package/op_package.h"
#include "core/artifacts/package/simplified_key.h"
#include <optional>

namespace ks::caches {

/// What the runtime's error says of a call that found no binary. Any words may stand around it.
struct PastedError {
    /// Empty if the text has only a key.
    std::string opType;
    /// Only if the error names it.
    std::string chip;
    /// At most one is set: "0/1/|float16/ND/int8/ND/", or "Abs/d=0,p=0/1,2/1,2".
    std::string integralKey;
    std::string simplifiedKey;

    bool namesOnlyOperator() const { return integralKey.empty() && simplifiedKey.empty(); }
};

/// Nothing if the text is no such error. Fails for one that no look-up can answer, and says what it means.
Result<std::optional<PastedError>> parsePastedError(std::string_view text);
/// A key does not say where the outputs start, so each chip's index reads it for itself.
Result<artifacts::PackageCall> callOf(const PastedError& error, const artifacts::ChipIndex& chip);

} // namespace ks::caches
