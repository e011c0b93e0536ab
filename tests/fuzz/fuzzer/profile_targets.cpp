#include "core/caches/explain/explain.h"
#include "core/caches/select/pasted_error.h"
#include "core/documents/profile_overview.h"
#include "core/profiles/faults/faults.h"
#include "core/profiles/logs/inspect_log.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"
#include <nlohmann/json.hpp>

namespace ks::fuzz {
namespace {

void checkRecordedAnswer(const Path& path)
{
    const auto result = caches::explain({.traces = {path}, .baseline = path}, {});
    if (!succeeded(result) || !std::holds_alternative<caches::RecordedResult>(*result)) {
        return;
    }
    require(caches::newMissesOf(*result) == 0, "a run has no misses beyond its own");
    show(caches::report(*result));
    show(caches::toJson(*result));
}

} // namespace

void ascendProfiles(std::string_view input)
{
    const Path path = writeScratch("profile", input);
    const auto found = documents::findHotspots({.paths = {path}}, {});
    if (!succeeded(found)) {
        return;
    }
    if (const auto split = found->hotspots->split()) {
        require(split->idleNs >= 0 && split->exposedNs <= split->communicationNs, "the device's time adds up");
    }
    show(documents::overviewOf(*found, documents::outlineOf(*found)));
    show(profiles::toJson(*found->hotspots));
}

void cannLogs(std::string_view input)
{
    const Path path = writeScratch("log", input);
    if (auto log = profiles::inspectLog({.paths = {path}}, {}); succeeded(log)) {
        show(profiles::report(std::make_shared<const profiles::InspectedLog>(std::move(*log))));
        checkRecordedAnswer(path);
    }
    if (auto faults = profiles::findFaults({.logs = {path}}, {}); succeeded(faults)) {
        show(profiles::toJson(*faults));
        show(profiles::report(std::make_shared<const profiles::FaultsResult>(std::move(*faults))));
    }
    succeeded(caches::parsePastedError(input));
}

} // namespace ks::fuzz
