#include "core/caches/match/matcher.h"

#include "core/base/bytes.h"
#include "core/caches/match/ascendcl_view.h"
#include "core/caches/match/ge_match.h"
#include "core/caches/match/shared_fields.h"

#include <numeric>
#include <utility>

namespace ks::caches {
namespace {

/// Values that any rules take as one have the same outline.
void addToOutline(const descriptor::Value& value, std::string& outline)
{
    if (const auto* list = std::get_if<descriptor::Value::List>(&value.held)) {
        for (const descriptor::Value& element : *list) {
            addToOutline(element, outline);
        }
    } else if (const auto number = value.number()) {
        // Adding zero turns -0 into 0.
        appendNumber(outline, static_cast<float>(std::clamp(*number, -1e38, 1e38)) + 0.0F);
    } else {
        outline += descriptor::valueText(value);
    }
}

/// The words of a layout that make up its identity, with a number that layouts which look alike share.
struct Signature {
    Word look = 0;
    std::vector<std::uint32_t> plain;
};

std::string addTensorSignature(
    const TensorLayout& tensor, bool storedDims, bool withDims, std::vector<std::uint32_t>& words)
{
    for (std::uint32_t word = tensor.first; word < (withDims ? tensor.end() : tensor.dim(0)); ++word) {
        if (storedDims || word < tensor.dim(0) || word >= tensor.originDim(0)) {
            words.push_back(word);
        }
    }
    std::string look;
    for (const std::uint32_t count : {storedDims ? tensor.rank : 0, tensor.originRank, withDims ? tensor.ranges : 0}) {
        appendNumber(look, count);
    }
    // Only the rules that pass over stored dimensions, AscendCL's, know a storage format that is not set.
    look += !storedDims && tensor.hasStorageFormat ? 's' : '-';
    return look + (tensor.stored == TensorLayout::Rank::Any ? "*" : "-");
}

descriptor::Value sideOf(const DescriptorPool& pool, const Test& test, const Word* word, bool range)
{
    if (range) {
        return {descriptor::Value::List{{word[0]}, {word[1]}}};
    }
    const descriptor::Field field = test.slot.field;
    return field == descriptor::Field::Shape || field == descriptor::Field::OriginShape
            || field == descriptor::Field::ShapeRange
        ? descriptor::Value{*word}
        : pool.value(*word);
}

descriptor::Difference differenceOf(
    const DescriptorPool& pool, const Test& test, DescriptorId entry, DescriptorId request)
{
    const Slot& slot = test.slot;
    descriptor::Difference difference{
        .field = slot.field, .tensor = slot.tensor, .attribute = slot.attribute, .output = slot.output};
    if (slot.field == descriptor::Field::Binary) {
        difference.binary = slot.index;
    } else {
        difference.dim = slot.index;
    }
    if (slot.field == descriptor::Field::OpType) {
        difference.entry = {pool.layoutOf(entry).opType};
        difference.request = {pool.layoutOf(request).opType};
    } else if (!test.entry && !test.request) {
        difference.entry = descriptor::Value::ofUnsigned(test.counts.first);
        difference.request = descriptor::Value::ofUnsigned(test.counts.second);
    }
    if (test.entry) {
        difference.entry =
            sideOf(pool, test, pool.words(entry) + *test.entry, slot.field == descriptor::Field::ShapeRange);
    }
    if (test.request) {
        const bool byRange = test.requestRange && pool.words(request)[*test.request] < 0;
        difference.request = sideOf(pool, test, pool.words(request) + (byRange ? *test.requestRange : *test.request),
            byRange || test.kind == Test::Kind::SameRange);
    }
    if (slot.field == descriptor::Field::Format && difference.entry == difference.request) {
        const Layout& layout = pool.layoutOf(request);
        const bool requestSetsIt = (slot.output ? layout.outputs : layout.inputs)[*slot.tensor].hasStorageFormat;
        descriptor::Value& unset = requestSetsIt ? difference.entry : difference.request;
        unset.held = std::string("unset");
        difference.quirk = descriptor::Quirk::StorageFormatUnset;
    }
    return difference;
}

} // namespace

std::pair<descriptor::Descriptor, descriptor::Descriptor> asCompared(
    RuleSet rules, descriptor::Descriptor entry, descriptor::Descriptor request)
{
    if (rules == RuleSet::AscendCl) {
        return sharedFields(asAscendClSees(std::move(entry)), asAscendClSees(std::move(request)));
    }
    return sharedFields(std::move(entry), std::move(request));
}

descriptor::Comparison compare(
    RuleSet rules, const descriptor::Descriptor& entry, const descriptor::Descriptor& request)
{
    const auto [comparedEntry, comparedRequest] = asCompared(rules, entry, request);
    if (rules == RuleSet::Ge) {
        return compareAsGe(comparedEntry, comparedRequest);
    }
    DescriptorPool pool;
    const DescriptorId held = pool.intern(comparedEntry);
    const DescriptorId asked = pool.intern(comparedRequest);
    Matcher matcher(pool, rules);
    const TestPlan& plan = matcher.planFor(held, asked);
    descriptor::Comparison comparison{.equal = matcher.representatives(Matcher::Sameness::Whole)[asked] == held};
    for (const Test& test : plan.tests) {
        if (!matcher.passes(test, pool.words(held), pool.words(asked))) {
            comparison.differences.push_back(differenceOf(pool, test, held, asked));
        }
    }
    // Whichever of a stored field and its origin comes second only repeats the first.
    std::map<std::tuple<bool, std::optional<std::size_t>, std::optional<std::size_t>, std::string>, descriptor::Field>
        seen;
    for (descriptor::Difference& each : comparison.differences) {
        const auto [first, isNew] =
            seen.try_emplace({each.output, each.tensor, each.dim,
                                 descriptor::valueText(each.entry) + descriptor::valueText(each.request)},
                each.field);
        each.echo =
            !isNew && each.tensor && std::abs(static_cast<int>(first->second) - static_cast<int>(each.field)) == 1;
    }
    return comparison;
}

Matcher::Matcher(const DescriptorPool& pool, RuleSet rules)
    : m_pool(pool)
    , m_rules(rulesOf(rules))
{
    classifyAttributes();
}

void Matcher::classifyAttributes()
{
    bool logged = false;
    for (LayoutId layout = 0; layout < m_pool.layoutCount(); ++layout) {
        logged = logged || m_pool.layout(layout).unrecorded.attributeTypes;
    }
    const auto valueAt = [&](Word word) { return logged ? withSixDigits(m_pool.value(word)) : m_pool.value(word); };
    std::unordered_map<std::string, std::vector<Word>> classes;
    for (Word word = 0; std::cmp_less(word, m_pool.valueCount()); ++word) {
        const descriptor::Value value = valueAt(word);
        std::string outline;
        addToOutline(value, outline);
        // Huge whole numbers, such as addresses, share an outline by the million. None of them is another's spelling.
        if (const auto* whole = std::get_if<std::int64_t>(&value.held); whole && *whole > INT32_MAX) {
            appendNumber(outline, *whole);
        }
        std::vector<Word>& alike = classes[outline];
        const auto same =
            std::ranges::find_if(alike, [&](Word other) { return m_rules.sameAttribute(valueAt(other), value); });
        m_attributeClasses.push_back(same != alike.end() ? *same : alike.emplace_back(word));
    }
}

const TestPlan& Matcher::plan(LayoutId entry, LayoutId request)
{
    // All pairs of an operator's layouts would fill any memory where it has hundreds, as Concat can.
    constexpr std::size_t mostTests = 200'000;
    if (m_plannedTests > mostTests) {
        m_plans.clear();
        m_plannedTests = 0;
    }
    const auto [known, isNew] = m_plans.try_emplace(std::uint64_t{entry} << 32U | request);
    TestPlan& made = known->second;
    if (isNew) {
        made.tests = m_rules.tests(m_pool.layout(entry), m_pool.layout(request));
        made.certainFailures = static_cast<std::size_t>(std::ranges::count(made.tests, Test::Kind::Fails, &Test::kind));
        std::vector<Word> words;
        for (const Test& test : made.tests) {
            if (test.isOfOneWordsEquality() || test.kind == Test::Kind::SameRange) {
                words.push_back(*test.entry);
            }
        }
        made.equalWords = hashOf(words);
        m_plannedTests += made.tests.size();
        m_testsEverPlanned += made.tests.size();
    }
    return made;
}

bool Matcher::passes(const Test& test, const Word* entry, const Word* request) const
{
    if (test.kind == Test::Kind::Fails) {
        return false;
    }
    const Word* held = entry + *test.entry;
    const Word* asked = request + *test.request;
    switch (test.kind) {
    case Test::Kind::Binary: return *held == *asked && !std::get<std::string>(m_pool.value(*held).held).empty();
    case Test::Kind::SameRange: return held[0] == asked[0] && held[1] == asked[1];
    case Test::Kind::EqualIfKnown: return *held < 0 || *held == *asked;
    case Test::Kind::InRange: break;
    default: return keyOf(test, *held) == keyOf(test, *asked);
    }
    const tensor::DimRange range{held[0], held[1]};
    if (*asked >= 0 || !test.requestRange) {
        return range.contains(*asked);
    }
    const Word* wanted = request + *test.requestRange;
    return range.contains(wanted[0])
        && (wanted[1] == tensor::DimRange::unbounded ? range.high == tensor::DimRange::unbounded
                                                     : range.contains(wanted[1]));
}

std::size_t Matcher::distance(const TestPlan& plan, const Word* entry, const Word* request, std::size_t bound) const
{
    std::size_t found = 0;
    for (auto test = plan.tests.begin(); test != plan.tests.end() && found < bound; ++test) {
        if (counts(plan, *test, entry, request)) {
            ++found;
        }
    }
    return found;
}

std::vector<DescriptorId> Matcher::representatives(Sameness sameness) const
{
    std::vector<Signature> signatures(m_pool.layoutCount());
    std::map<std::tuple<std::uint32_t, std::uint32_t, std::vector<std::string>, std::string, descriptor::Unrecorded>,
        Word>
        looks;
    for (LayoutId id = 0; id < signatures.size(); ++id) {
        const Layout& layout = m_pool.layout(id);
        std::vector<std::uint32_t>& plain = signatures[id].plain;
        plain.resize(Layout::binary(layout.binaries));
        std::iota(plain.begin(), plain.end(), 0);
        std::string tensors = std::to_string(layout.inputs.size()) + ":";
        for (std::size_t index = 0;
            index < layout.inputs.size() + (m_rules.comparesOutputs() ? layout.outputs.size() : 0); ++index) {
            const TensorLayout& tensor =
                index < layout.inputs.size() ? layout.inputs[index] : layout.outputs[index - layout.inputs.size()];
            tensors += addTensorSignature(tensor, m_rules.comparesStoredDims(), sameness == Sameness::Whole, plain);
        }
        signatures[id].look =
            looks.try_emplace({layout.op, layout.binaries, layout.attributes, tensors, layout.unrecorded}, looks.size())
                .first->second;
    }

    const auto keyFor = [&](DescriptorId id, std::vector<Word>& key) {
        const Signature& signature = signatures[m_pool.layoutIdOf(id)];
        const Layout& layout = m_pool.layoutOf(id);
        const Word* words = m_pool.words(id);
        key.assign(1, signature.look);
        std::ranges::transform(signature.plain, std::back_inserter(key), [&](std::uint32_t at) { return words[at]; });
        for (std::size_t index = 0; index < layout.attributes.size(); ++index) {
            key.push_back(m_attributeClasses[static_cast<std::size_t>(words[layout.attribute(index)])]);
        }
    };
    std::vector<DescriptorId> firsts(m_pool.size());
    IdsByHash byHash;
    std::vector<Word> key;
    std::vector<Word> other;
    for (DescriptorId id = 0; id < firsts.size(); ++id) {
        keyFor(id, key);
        firsts[id] = byHash.findOrAdd(hashOf(key), id, [&](DescriptorId known) {
            keyFor(known, other);
            return other == key;
        });
    }
    return firsts;
}

} // namespace ks::caches
