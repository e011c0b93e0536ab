#pragma once

#include "app/cli/command.h"
#include "core/caches/explain/explain.h"

namespace ks::cli {

/// `--rules NAME`.
Option rulesOption(std::optional<caches::RuleSet>* rules);
Option onlyOption(std::optional<caches::SourcePart>* part);

/// The flags that say which cache a trace is replayed through.
class CacheOptions {
public:
    /// `own` and these.
    std::vector<Option> after(std::vector<Option> own);
    Result<caches::ExplainRequest> request(const std::vector<Path>& traces) const;

private:
    caches::ExplainRequest m_request;
    std::optional<std::string> m_aging;
    std::optional<std::string> m_padding;
};

} // namespace ks::cli
