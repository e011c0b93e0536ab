#pragma once

#include "core/artifacts/package/simplified_key.h"

namespace ks::caches {

/// Which prebuilt binaries serve a call, or else which come closest.
struct Selection {
    enum class Verdict : std::uint8_t { BySimplifiedKey, ByStaticKey, NoSuchSignature, NoSuchOperator, ByRow };

    /// One signature that a binary serves.
    struct Match {
        std::string binary;
        std::vector<tensor::TensorDesc> outputs;
        bool aclnnOnly = false;
    };

    struct Near {
        /// The simplified key, or the binary where the index has none.
        std::string key;
        descriptor::Descriptor signature;
        std::vector<descriptor::Difference> differences;
    };

    Verdict verdict = Verdict::NoSuchOperator;
    artifacts::PackageCall call;
    /// Every binary whose inputs fit then serves the call, and `key` ends after the inputs.
    bool outputsOmitted = false;
    std::string key;
    /// Only if the index lists it.
    std::string staticKey;
    /// Those of the matches, each once.
    std::vector<std::string> binaries;
    std::vector<Match> matches;
    std::vector<Near> nearest;
    /// For an operator that is not there.
    std::vector<std::string> similarOperators;
    /// Nothing serves the call, but only binary_info_config.json was read, which leaves out operators and rows.
    bool onlySummaryRead = false;
};

Selection matchBinaries(const artifacts::OpPackage& package, const artifacts::PackageCall& call);

/// Whether the text has the key of a "Cannot find bin of op" error, such as `0/1/|float16/ND/int8/ND/`.
bool holdsPastedKey(std::string_view text);
/// The operator is the one that the text names, else `opType`, else the package's only one.
Result<artifacts::PackageCall> callFromPastedKey(
    std::string_view text, std::string opType, const artifacts::OpPackage& package);

} // namespace ks::caches
