#include "core/kernels/metrics/counters.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

AccessTotals& AccessTotals::operator+=(const AccessTotals& more)
{
    requests += more.requests;
    bytes += more.bytes;
    cost += more.cost;
    ideal += more.ideal;
    lanes += more.lanes;
    collisions += more.collisions;
    return *this;
}

AccessTotals totalsOf(const runtime::AccessCounts& counts)
{
    return {.requests = counts.requests,
        .bytes = counts.bytes,
        .cost = counts.cost,
        .ideal = counts.ideal,
        .lanes = counts.lanes,
        .collisions = counts.collisions};
}

void Counters::add(const runtime::InstructionCounts& counts)
{
    instructions += counts.warpExecutions;
    laneExecutions += counts.laneExecutions;
    singleOperations += counts.singleOperations;
    doubleOperations += counts.doubleOperations;
    integerOperations += counts.integerOperations;
    branches += counts.branches;
    divergent += counts.divergent;
    idleLanes += counts.idleLanes;
    if (!counts.function.empty()) {
        functions[counts.function] += counts.functionCalls;
    }
}

void Counters::add(const runtime::AccessCounts& counts)
{
    accesses[{counts.space, counts.kind}] += totalsOf(counts);
}

AccessTotals Counters::in(runtime::MemorySpace space) const
{
    AccessTotals sum;
    for (const auto& [key, totals] : accesses) {
        if (key.first == space) {
            sum += totals;
        }
    }
    return sum;
}

std::uint64_t Counters::bytesAskedFor() const
{
    using enum runtime::MemorySpace;
    return in(Global).bytes + in(Constant).bytes + in(Image).bytes;
}

double Counters::laneUse() const
{
    if (instructions == 0) {
        return 1;
    }
    return static_cast<double>(laneExecutions) / static_cast<double>(instructions) / runtime::warpWidth;
}

text::JsonOut toJson(const Counters& counters)
{
    constexpr auto spaces = std::to_array<std::string_view>({"global", "local", "constant", "image"});
    constexpr auto kinds = std::to_array<std::string_view>({"load", "store", "atomic"});
    text::JsonOut json = text::JsonOut::object();
    const auto put = [&](const std::string& name, std::uint64_t value) {
        if (value > 0) {
            json[name] = value;
        }
    };
    put("instructions", counters.instructions);
    put("lane_executions", counters.laneExecutions);
    put("flops_f32", counters.singleOperations);
    put("flops_f64", counters.doubleOperations);
    put("int_ops", counters.integerOperations);
    for (const auto& [function, calls] : counters.functions) {
        put("fn_" + function, calls);
    }
    put("branches", counters.branches);
    put("divergent", counters.divergent);
    for (const auto& [key, totals] : counters.accesses) {
        const std::string start = joined(std::array{nameAt(key.first, spaces), nameAt(key.second, kinds)}, "_");
        put(start + "_requests", totals.requests);
        put(start + "_bytes", totals.bytes);
        put(start + (key.first == runtime::MemorySpace::Local ? "_passes" : "_sectors"), totals.cost);
        put(start + "_ideal", totals.ideal);
        put(start + "_collisions", totals.collisions);
    }
    if (counters.instructions > 0) {
        json["lane_use"] = counters.laneUse();
    }
    return json;
}

} // namespace ks::kernels
