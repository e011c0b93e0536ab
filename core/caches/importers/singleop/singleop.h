#pragma once

#include "core/caches/match/rules.h"
#include "core/text/json_field.h"

namespace ks::caches {

/// Whether a JSON document is meant for `atc --singleop`.
bool looksLikeSingleOps(const text::Json& document);

/// One element of such a file, refused where atc would refuse it. Nothing for a `compile_flag` switch.
Result<std::optional<descriptor::Entry>> readSingleOp(const text::JsonField& field, std::vector<Text>& warnings);

/// Where a singleop file falls short of its entries. The warnings say all of it in words.
struct SingleOpLosses {
    struct LeftOut {
        std::string opType;
        Text reason;
    };
    /// A log prints the float 2.0 as it prints the integer 2.
    struct GuessedType {
        std::string opType;
        std::string attribute;

        bool operator==(const GuessedType&) const = default;
    };

    std::vector<LeftOut> leftOut;
    std::vector<GuessedType> guessed;
    Problems warnings;
};

/// The file that compiles these entries, less those that atc refuses or whose models would not serve their calls.
text::JsonOut toSingleOps(const std::vector<descriptor::Descriptor>& entries, RuleSet rules, SingleOpLosses& losses);

/// The spelling that atc takes, if it takes the type or format at all.
std::optional<std::string> singleOpName(const tensor::DataType& type);
bool singleOpTakes(const tensor::Format& format);

} // namespace ks::caches
