#pragma once

#include "app/cli/command.h"
#include "core/caches/explain/cache_study.h"

namespace ks::cli {

/// `--rules NAME`.
class RulesOption {
public:
    Option option();
    Result<std::optional<caches::RuleSet>> rules() const;

private:
    std::optional<std::string> m_name;
};

/// The flags that say which cache a trace is replayed through.
class CacheOptions {
public:
    /// `own` and these.
    std::vector<Option> after(std::vector<Option> own);
    Result<caches::CacheQuestion> question(const std::vector<std::string>& traces) const;

private:
    RulesOption m_rules;
    std::vector<std::string> m_entries;
    std::string m_baseline;
    std::optional<std::int64_t> m_capacity;
    std::optional<std::int64_t> m_partitionCapacity;
    std::optional<std::string> m_aging;
    std::optional<std::string> m_padding;
    caches::ExplainOptions m_flags;
};

} // namespace ks::cli
