#pragma once

#include "core/caches/match/descriptor_pool.h"
#include "core/descriptor/difference.h"

namespace ks::caches {

enum class RuleSet : std::uint8_t { Ge, AscendCl, Exact };

/// "ge", "acl", "exact": the names in JSON and in saved workspaces.
std::string_view nameOf(RuleSet rules);
std::optional<RuleSet> ruleSetNamed(std::string_view name);
/// What `--rules` takes: as `nameOf`, but "ascendcl". Empty if no rules are chosen.
std::string flagValueOf(std::optional<RuleSet> rules);

/// One field of a descriptor.
struct Slot {
    descriptor::Field field = descriptor::Field::OpType;
    bool output = false;
    std::optional<std::uint32_t> tensor;
    /// The dimension, or the binary.
    std::optional<std::uint32_t> index;
    std::string attribute;

    auto operator<=>(const Slot&) const = default;
};

/// One step of a match, on the words of an entry and of a request.
struct Test {
    enum class Kind : std::uint8_t {
        /// The layouts already differ here. Without words, `counts` has both sides.
        Fails,
        Equal,
        /// Equal, and not null.
        Binary,
        Attribute,
        SameRange,
        InRange,
        /// Equal, unless the entry's dimension is unknown.
        EqualIfKnown,
    };

    Kind kind = Kind::Equal;
    Slot slot;
    std::optional<std::uint32_t> entry;
    std::optional<std::uint32_t> request;
    std::pair<std::size_t, std::size_t> counts;
    /// For InRange: the range that stands for a request's unknown dimension.
    std::optional<std::uint32_t> requestRange;
    /// The test of the same stored dimension. If both fail, they count once.
    std::optional<std::size_t> twin;

    bool isOfOneWordsEquality() const { return kind == Kind::Equal || kind == Kind::Binary || kind == Kind::Attribute; }
};

/// How one kind of cache decides whether an entry serves a request.
class Rules {
public:
    virtual ~Rules() = default;

    /// In the order in which the cache tests them. The entry serves the request if all pass.
    virtual std::vector<Test> tests(const Layout& entry, const Layout& request) const = 0;
    virtual bool sameAttribute(const descriptor::Value& first, const descriptor::Value& second) const = 0;
    virtual bool comparesOutputs() const = 0;
    virtual bool comparesStoredDims() const = 0;
};

const Rules& rulesOf(RuleSet rules);

} // namespace ks::caches
