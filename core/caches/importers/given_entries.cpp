#include "core/caches/importers/given_entries.h"

#include "core/caches/select/selection.h"

namespace ks::caches {
namespace {

std::vector<descriptor::Entry> entriesHeldBy(const Trace& held)
{
    std::vector<descriptor::Entry> entries;
    std::vector<bool> seen(held.pool.size());
    for (EventId id = 0; id < held.events.size(); ++id) {
        const Event& event = held.events[id];
        const bool isEntry =
            event.kind == Event::Kind::Entry || (event.kind != Event::Kind::Eviction && event.becomesEntry);
        if (isEntry && !seen[event.descriptor]) {
            seen[event.descriptor] = true;
            entries.push_back(held.entryAt(id));
        }
    }
    return entries;
}

/// The binary that serves the call. One that differs only in attributes counts, if the call's source records none.
std::optional<std::string> binaryServing(const descriptor::Descriptor& call, const artifacts::ChipIndex& package)
{
    const Selection selection = matchBinaries(package, {call});
    if (!selection.binaries.empty()) {
        return selection.binaries.front();
    }
    const auto isAttribute = [](const descriptor::Difference& difference) {
        return difference.field == descriptor::Field::Attribute;
    };
    const auto fitting = std::ranges::find_if(selection.nearest, [&](const Selection::Near& near) {
        return !near.differences.empty() && std::ranges::all_of(near.differences, isAttribute);
    });
    return call.unrecorded.attributes && fitting != selection.nearest.end() ? std::optional(fitting->key)
                                                                            : std::nullopt;
}

/// A profile shows the framework's name for a dense layout, such as NCL, where the kernel was chosen for ND.
descriptor::Descriptor withDenseLayoutsAsNd(descriptor::Descriptor call)
{
    constexpr std::array<std::string_view, 7> dense{"NCL", "NCHW", "NHWC", "HWCN", "NDHWC", "NCDHW", "DHWCN"};
    for (std::vector<tensor::TensorDesc>* tensors : {&call.tensors, &call.outputs}) {
        for (tensor::TensorDesc& tensor : *tensors) {
            if (std::ranges::count(dense, tensor.format.name()) > 0) {
                tensor.format = tensor.originFormat = tensor::Format();
            }
        }
    }
    return call;
}

/// A profile gives every optional tensor a slot, also those that the package's version of the operator lacks.
descriptor::Descriptor withoutSurplusSlots(descriptor::Descriptor call, const artifacts::ChipIndex& package)
{
    const auto op = package.operators.find(call.opType);
    const auto trim = [](std::vector<tensor::TensorDesc>& tensors, std::size_t declared) {
        while (declared > 0 && tensors.size() > declared && tensors.back().shape.empty()) {
            tensors.pop_back();
        }
    };
    if (op != package.operators.end()) {
        trim(call.tensors, op->second.inputs.size());
        trim(call.outputs, op->second.outputs.size());
    }
    return call;
}

void addServedCalls(const Trace& trace, const artifacts::ChipIndex& package, std::vector<descriptor::Entry>& entries)
{
    std::vector<bool> seen(trace.pool.size());
    for (EventId id = 0; id < trace.events.size(); ++id) {
        const Event& event = trace.events[id];
        if (event.kind != Event::Kind::Request || seen[event.descriptor]) {
            continue;
        }
        seen[event.descriptor] = true;
        const descriptor::Descriptor call = trace.entryAt(id).descriptor;
        auto binary = binaryServing(call, package);
        if (!binary && trace.cacheTypeOf(id).requests == CacheType::Requests::Launches) {
            binary = binaryServing(withoutSurplusSlots(withDenseLayoutsAsNd(call), package), package);
        }
        if (binary) {
            entries.push_back({call, Path(*binary).stem().utf8(), {package.operators.at(call.opType).index}});
        }
    }
}

} // namespace

Trace withGivenEntries(Trace trace, const Trace& held, const std::vector<artifacts::OpPackage>& packages)
{
    std::vector<descriptor::Entry> entries = entriesHeldBy(held);
    for (const artifacts::OpPackage& package : packages) {
        for (const auto& [name, chip] : package.chips) {
            addServedCalls(trace, chip, entries);
        }
        if (package.chips.size() > 1) {
            trace.problems.push_back({Severity::Warning,
                Text::tr("the op package is for several chips, and a binary for any of them counts. Name one chip's "
                         "folder, such as kernel/config/%1.",
                    package.chips.rbegin()->first)});
        }
    }
    // Kernels that were built are now asked for as calls, which these entries may or may not serve.
    for (Event& event : trace.events) {
        const CacheType::Requests requests = trace.caches[event.cache].type->requests;
        if (requests == CacheType::Requests::CompiledFiles || requests == CacheType::Requests::OwnKernels) {
            event.recorded = Event::Recorded::Nothing;
        }
    }
    trace = withEntries(trace, entries);
    for (const Path& file : held.files) {
        if (std::ranges::count(trace.files, file) == 0) {
            trace.files.push_back(file);
        }
    }
    trace.problems.insert(trace.problems.begin(), held.problems.begin(), held.problems.end());
    trace.skippedRows += held.skippedRows;
    trace.brokenLines += held.brokenLines;
    return trace;
}

} // namespace ks::caches
