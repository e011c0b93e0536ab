#include "tests/support/generators.h"

namespace ks::test {
namespace {

template <class T>
T oneOf(const std::vector<T>& values)
{
    return values[between<std::size_t>(0, values.size() - 1)];
}

tensor::Dims anyDims(std::size_t rank)
{
    tensor::Dims dims(rank);
    std::ranges::generate(
        dims, [] { return oneOf<std::int64_t>({-2, -1, -1, 0, 1, 2, 2, 3, 3, std::int64_t{1} << 40U}); });
    return dims;
}

tensor::TensorDesc anyTensor()
{
    const auto format = [] {
        return tensor::Format::named(oneOf<std::string>({"ND", "ND", "ND", "NCHW", "FRACTAL_Z:2@16", "own format"}));
    };
    tensor::TensorDesc tensor{tensor::DataType::named(oneOf<std::string>({"f16", "f16", "f32", "own-type"})), format()};
    tensor.shape = anyDims(between<std::size_t>(0, 3));
    tensor.originFormat = between(0, 3) == 0 ? format() : tensor.format;
    tensor.originShape = between(0, 3) == 0 ? anyDims(between<std::size_t>(0, 3)) : tensor.shape;
    tensor.shapeRange.resize(oneOf<std::size_t>({0, 1, tensor.shape.size(), tensor.shape.size()}));
    std::ranges::generate(
        tensor.shapeRange, [] { return tensor::DimRange{between<std::int64_t>(-1, 2), between<std::int64_t>(-2, 4)}; });
    return tensor;
}

descriptor::Value anyValue()
{
    return oneOf<descriptor::Value>(
        {{std::int64_t{1}}, {0.5}, {true}, {std::string("a \"b\", (c)")}, {std::string("1")},
            {descriptor::Value::List{{std::int64_t{1}}, {descriptor::Value::List{{std::int64_t{2}}}}}}});
}

void redrawOneField(descriptor::Descriptor& descriptor)
{
    const int field = between(0, 9);
    if (field == 0) {
        descriptor.opType = oneOf<std::string>({"Add", "Mul", "fused/node 1", ""});
    } else if (field == 1) {
        descriptor.attributes[oneOf<std::string>({"axis", "odd name"})] = anyValue();
    } else if (field == 2) {
        descriptor.scopeId = oneOf<std::vector<std::uint64_t>>({{}, {1, UINT64_MAX}});
        descriptor.binaries = oneOf<std::vector<std::string>>({{}, {}, {"ab"}, {""}});
    } else if (field == 3 || descriptor.tensors.empty()) {
        (between(0, 1) == 0 ? descriptor.tensors : descriptor.outputs).push_back(anyTensor());
    } else {
        tensor::TensorDesc& tensor = descriptor.tensors[between<std::size_t>(0, descriptor.tensors.size() - 1)];
        if (field == 4) {
            tensor = anyTensor();
        } else {
            tensor.originShape = tensor.shape = anyDims(tensor.shape.size());
        }
    }
}

} // namespace

descriptor::Descriptor anyDescriptor()
{
    return nearby({"Add", {anyTensor()}});
}

descriptor::Descriptor nearby(descriptor::Descriptor descriptor)
{
    for (int changes = between(0, 3); changes > 0; --changes) {
        redrawOneField(descriptor);
    }
    return descriptor;
}

std::string damaged(std::string bytes)
{
    if (between(0, 3) == 0) {
        return bytes.substr(0, between<std::size_t>(0, bytes.size() - 1));
    }
    for (int changes = between(1, 5); changes > 0; --changes) {
        bytes[between<std::size_t>(0, bytes.size() - 1)] =
            static_cast<char>(oneOf<int>({0, 1, 0x7F, 0x80, 0xFF, between(0, 255)}));
    }
    return bytes;
}

} // namespace ks::test
