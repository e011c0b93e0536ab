#include "core/caches/fixes/padding/work.h"

#include "core/base/strings.h"

#include <algorithm>
#include <map>

namespace ks::caches {
namespace {

/// Of a oneDNN problem, in which an absent letter is 1.
double productOfParts(const descriptor::Descriptor& descriptor, std::initializer_list<const char*> names)
{
    double product = 1;
    for (const char* name : names) {
        if (const auto part = descriptor.attributes.find(name); part != descriptor.attributes.end()) {
            product *= std::max(part->second.number().value_or(1), 1.0);
        }
    }
    return product;
}

double extentOf(std::int64_t dim)
{
    return static_cast<double>(std::max<std::int64_t>(dim, 1));
}

double matmulMultiplyAdds(const descriptor::Descriptor& descriptor)
{
    if (descriptor.tensors.size() < 2) {
        return 0;
    }
    const tensor::Dims& left = descriptor.tensors[0].shape;
    const tensor::Dims& right = descriptor.tensors[1].shape;
    if (left.size() < 2 || right.size() < 2 || left.back() != right[right.size() - 2]) {
        return 0;
    }
    double count = extentOf(left[left.size() - 2]) * extentOf(left.back()) * extentOf(right.back());
    const auto batchOf = [](const tensor::Dims& dims, std::size_t fromEnd) {
        return fromEnd <= dims.size() ? extentOf(dims[dims.size() - fromEnd]) : 1;
    };
    for (std::size_t fromEnd = 3; fromEnd <= std::max(left.size(), right.size()); ++fromEnd) {
        count *= std::max(batchOf(left, fromEnd), batchOf(right, fromEnd));
    }
    return count;
}

double multiplyAddsOf(const descriptor::Descriptor& descriptor)
{
    const std::string type = lowered(descriptor.opType);
    if (type.starts_with("matmul") || type.starts_with("batchmatmul")) {
        return matmulMultiplyAdds(descriptor);
    }
    if (!descriptor.attributes.contains("mb")) {
        return 0;
    }
    const double overInput = productOfParts(descriptor, {"mb", "ic", "oc", "id", "ih", "iw"});
    const double overOutput = productOfParts(descriptor, {"mb", "ic", "oc", "od", "oh", "ow"});
    const double window = productOfParts(descriptor, {"kd", "kh", "kw"}) / productOfParts(descriptor, {"g"});
    if (type == "convolution") {
        return overOutput * window;
    }
    return type == "deconvolution" || type == "inner_product" ? overInput * window : 0;
}

double elementsOf(const descriptor::Descriptor& descriptor)
{
    if (descriptor.attributes.contains("mb")) {
        return productOfParts(descriptor, {"mb", "t", "ic", "id", "ih", "iw"});
    }
    double total = 0;
    for (const auto* tensors : {&descriptor.tensors, &descriptor.outputs}) {
        for (const tensor::TensorDesc& tensor : *tensors) {
            double elements = tensor.shape.empty() ? 0 : 1;
            for (const std::int64_t dim : tensor.shape) {
                elements *= extentOf(dim);
            }
            total += elements;
        }
    }
    return total;
}

/// The requests of one operator type that have one amount of work.
struct EqualWork {
    double recorded = 0;
    double padded = 0;
    double executionMs = 0;
};

using WorkByOperator = std::map<std::string, std::map<double, EqualWork>>;

void tallyWork(const Trace& trace, double EqualWork::* side, WorkByOperator& tally)
{
    std::vector<std::uint32_t> uses(trace.pool.size());
    for (const Event& event : trace.events) {
        // The log times a partition's primitives, so they stand for it.
        if (event.kind == Event::Kind::Request && !trace.caches[event.cache].type->isOfPartitions()) {
            ++uses[event.descriptor];
        }
    }
    for (DescriptorId id = 0; id < uses.size(); ++id) {
        if (uses[id] > 0) {
            const descriptor::Descriptor descriptor = trace.pool.descriptor(id);
            const double multiplyAdds = multiplyAddsOf(descriptor);
            EqualWork& equal = tally[descriptor.opType][multiplyAdds > 0 ? multiplyAdds : elementsOf(descriptor)];
            equal.*side += uses[id];
            equal.executionMs += id < trace.executionMs.size() ? trace.executionMs[id] : 0;
        }
    }
}

} // namespace

Work workOf(const Trace& trace)
{
    std::vector<std::uint32_t> uses(trace.pool.size());
    for (const Event& event : trace.events) {
        // What is made inside another request is part of that one's work.
        if (event.kind == Event::Kind::Request && event.parent == 0) {
            ++uses[event.descriptor];
        }
    }
    Work work;
    for (DescriptorId id = 0; id < uses.size(); ++id) {
        if (uses[id] > 0) {
            const descriptor::Descriptor descriptor = trace.pool.descriptor(id);
            work.multiplyAdds += uses[id] * multiplyAddsOf(descriptor);
            work.elements += uses[id] * elementsOf(descriptor);
        }
    }
    return work;
}

// Requests that padding leaves alone cancel out, so a heavy operator of a fixed size adds nothing.
std::optional<double> extraExecutionMs(const Trace& recorded, const Trace& padded)
{
    if (recorded.executionMs.empty()) {
        return std::nullopt;
    }
    WorkByOperator tally;
    tallyWork(recorded, &EqualWork::recorded, tally);
    tallyWork(padded, &EqualWork::padded, tally);
    double extraMs = 0;
    for (const auto& [type, byWork] : tally) {
        std::vector<double> msPerWork;
        double growth = 0;
        for (const auto& [work, equal] : byWork) {
            growth += (equal.padded - equal.recorded) * work;
            if (equal.recorded > equal.padded && work > 0 && equal.executionMs > 0) {
                msPerWork.push_back(equal.executionMs / (equal.recorded * work));
            }
        }
        // The median, since a first execution also pays for starting threads, and may take a hundred times as long.
        std::ranges::sort(msPerWork);
        extraMs += msPerWork.empty() ? 0 : msPerWork[(msPerWork.size() - 1) / 2] * std::max(growth, 0.0);
    }
    return extraMs;
}

} // namespace ks::caches
