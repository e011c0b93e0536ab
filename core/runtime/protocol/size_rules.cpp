#include "core/runtime/protocol/size_rules.h"

#include "core/base/expression.h"

namespace ks::runtime {
namespace {

Result<WorkSize> sizesFrom(const std::vector<std::string>& formulas, const ExpressionNames& names)
{
    WorkSize sizes;
    for (const std::string& formula : formulas) {
        auto size = evaluate(formula, names, Division::Exact);
        if (size && *size < 0) {
            size = badInput(Text::tr("must be at least %1, but is %2", 0, *size));
        }
        if (!size) {
            return badInput(Text::tr("%1: %2", formula, size.error().message));
        }
        sizes.push_back(static_cast<std::uint64_t>(*size));
    }
    return sizes;
}

} // namespace

std::optional<SizeRule> ruleFor(
    const std::vector<SizeRule>& rules, const std::string& kernel, const std::vector<std::uint64_t>& sources)
{
    std::optional<SizeRule> all;
    for (const SizeRule& rule : rules) {
        if (rule.kernel != kernel || (rule.source && std::ranges::count(sources, *rule.source) == 0)) {
            continue;
        }
        all = all.value_or(rule);
        if (!rule.global.empty()) {
            all->global = rule.global;
        }
        if (rule.local) {
            all->local = rule.local;
        }
    }
    return all;
}

Result<LaunchSize> applyRule(const SizeRule& rule, const LaunchSize& own)
{
    ExpressionNames names;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        names[std::string("global_") + "xyz"[axis]] = std::to_string(axis < own.global.size() ? own.global[axis] : 1);
        if (!own.local.empty()) {
            names[std::string("local_") + "xyz"[axis]] = std::to_string(axis < own.local.size() ? own.local[axis] : 1);
        }
    }
    LaunchSize size = own;
    KS_TRY(global, sizesFrom(rule.global, names));
    if (rule.local) {
        KS_SET(size.local, sizesFrom(*rule.local, names));
    }
    const std::size_t rank = std::max({own.global.size(), global.size(), size.local.size()});
    size.global.resize(rank, 1);
    std::ranges::copy(global, size.global.begin());
    size.local.resize(size.local.empty() ? 0 : rank, 1);
    size.offset.resize(size.offset.empty() ? 0 : rank, 0);
    return size;
}

} // namespace ks::runtime
