#pragma once

#include "core/caches/match/rules.h"

namespace ks::caches {

/// Both descriptors as the rules see them, without the fields that either source leaves out.
std::pair<descriptor::Descriptor, descriptor::Descriptor> asCompared(
    RuleSet rules, descriptor::Descriptor entry, descriptor::Descriptor request);

/// Whether `entry` serves `request` under the rules, with every difference.
descriptor::Comparison compare(
    RuleSet rules, const descriptor::Descriptor& entry, const descriptor::Descriptor& request);

/// The tests between two layouts.
struct TestPlan {
    std::vector<Test> tests;
    /// How many of them fail whatever the words are.
    std::size_t certainFailures = 0;
    /// The same in all plans that test the same words of the entry for equality.
    std::size_t equalWords = 0;
};

/// Applies one set of rules to the descriptors of a pool, which must not grow meanwhile.
class Matcher {
public:
    Matcher(const DescriptorPool& pool, RuleSet rules);

    const DescriptorPool& pool() const { return m_pool; }
    const Rules& rules() const { return m_rules; }
    /// How many tests have been planned so far, which is the costly part of meeting a new layout.
    std::size_t testsPlanned() const { return m_testsEverPlanned; }
    /// It holds until the next call.
    const TestPlan& plan(LayoutId entry, LayoutId request);
    const TestPlan& planFor(DescriptorId entry, DescriptorId request)
    {
        return plan(m_pool.layoutIdOf(entry), m_pool.layoutIdOf(request));
    }

    /// What a test for equality compares: attribute values that the rules take as one have one key.
    Word keyOf(const Test& test, Word word) const
    {
        return test.kind == Test::Kind::Attribute ? m_attributeClasses[static_cast<std::size_t>(word)] : word;
    }

    bool passes(const Test& test, const Word* entry, const Word* request) const;
    /// Whether a test fails without its twin failing too.
    bool counts(const TestPlan& plan, const Test& test, const Word* entry, const Word* request) const
    {
        return !passes(test, entry, request) && (!test.twin || passes(plan.tests[*test.twin], entry, request));
    }
    /// The number of differing fields, but no more than `bound`.
    std::size_t distance(const TestPlan& plan, const Word* entry, const Word* request, std::size_t bound) const;

    enum class Sameness : std::uint8_t { Whole, ButForDims };
    /// For each descriptor of the pool, the first one that is the same in all that the rules look at.
    std::vector<DescriptorId> representatives(Sameness sameness) const;

private:
    void classifyAttributes();

    const DescriptorPool& m_pool;
    const Rules& m_rules;
    std::unordered_map<std::uint64_t, TestPlan> m_plans;
    std::size_t m_plannedTests = 0;
    std::size_t m_testsEverPlanned = 0;
    std::vector<Word> m_attributeClasses;
};

} // namespace ks::caches
