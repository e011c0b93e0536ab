#pragma once

#include "core/artifacts/package/simplified_key.h"

namespace ks::caches {

/// Which of one chip's prebuilt binaries serve a call, or else which come closest.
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

Selection matchBinaries(const artifacts::ChipIndex& package, const artifacts::PackageCall& call);

} // namespace ks::caches
