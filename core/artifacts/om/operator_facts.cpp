#include "core/artifacts/om/operator_facts.h"

#include "core/os/qt_strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <set>

namespace ks::artifacts::om {
namespace {

/// In floating point, which cannot overflow and is exact up to 2^64. Not a number if a size is unknown.
long double elementsOfShape(std::span<const std::int64_t> shape)
{
    long double product = 1;
    for (const std::int64_t size : shape) {
        product *= size < 0 ? NAN : static_cast<long double>(size);
    }
    return product;
}

std::optional<std::uint64_t> wholeOrNone(long double number)
{
    return number >= 0 && number < 0x1p62L ? std::optional(static_cast<std::uint64_t>(number)) : std::nullopt;
}

/// What one element of the image costs: the filter's size over its dimension N.
long double filterWork(const tensor::TensorDesc& filter)
{
    const std::string& format = filter.originFormat.name();
    if ((format != "NCHW" && format != "HWCN" && format != "NHWC") || filter.originShape.size() != format.size()) {
        return NAN;
    }
    return elementsOfShape(filter.originShape) / static_cast<long double>(filter.originShape[format.find('N')]);
}

/// The inner size is found without the attributes for transposing, which fusion often removes.
long double matrixWork(const tensor::Dims& left, const tensor::Dims& product)
{
    if (left.size() < 2 || product.size() < 2) {
        return NAN;
    }
    return elementsOfShape(product) * elementsOfShape(std::span(left).last(2))
        / static_cast<long double>(product[product.size() - 2]);
}

} // namespace

Text engineName(Engine engine)
{
    return std::array{Text::of("AI Core"), Text::of("Vector Core"), Text::of("AI CPU"), Text::tr("Host CPU")}.at(
        static_cast<std::size_t>(engine));
}

std::optional<Engine> engineOf(const Op& op)
{
    const std::string_view library = textAttribute(op.attributes, "_ge_attr_op_kernel_lib_name");
    const std::string_view magic = textAttribute(op.attributes, "tvm_magic");
    if (library.starts_with("aicpu")) {
        return Engine::AiCpu;
    }
    if (library == "DNN_VM_HOST_CPU_OP_STORE") {
        return Engine::Host;
    }
    if (magic.empty()) {
        return std::nullopt;
    }
    // The library alone misleads, as vector kernels say AIcoreEngine too.
    return magic.ends_with("_AIVEC") || library == "VectorEngine" ? Engine::Vector : Engine::AiCore;
}

bool isConstant(const Op& op)
{
    return op.type == "Const" || op.type == "Constant" || op.type == "FileConstant";
}

bool isInput(const Op& op)
{
    return op.type == "Data" || op.type == "AippData" || op.type == "RefData";
}

bool isConversion(const Op& op)
{
    return op.type == "TransData" || op.type == "Cast";
}

bool isInventedName(std::string_view name)
{
    static const QRegularExpression pattern(R"(dynamic_const_\d|trans_[A-Za-z0-9]+_\d|PartitionedCall_.*_\d|)"
                                            R"(function_graph_\d|atomic_addr_clean|atomic_memset|_(Send|Recv)_\d+$)");
    return pattern.match(os::toQString(name.substr(0, 1024))).hasMatch();
}

std::vector<std::string_view> originalNamesOf(const Op& op)
{
    return elementsOf<std::string_view>(findAttribute(op.attributes, "_datadump_original_op_names"));
}

std::vector<std::string_view> fusedNamesOf(const Op& op)
{
    std::vector<std::string_view> names = originalNamesOf(op);
    std::set<std::string_view> seen;
    std::erase_if(
        names, [&](std::string_view name) { return name.starts_with("dynamic_const_") || !seen.insert(name).second; });
    if (names.size() < 2) {
        names.clear();
    }
    return names;
}

// By the origin shapes, since the stored ones are padded to blocks of 16.
std::optional<std::uint64_t> macsOf(const Op& op)
{
    constexpr auto products = std::to_array<std::string_view>(
        {"MatMul", "MatMulV2", "MatMulV3", "BatchMatMul", "BatchMatMulV2", "BatchMatMulV3", "GEMM"});
    if (op.inputs.size() < 2 || op.outputs.empty()) {
        return std::nullopt;
    }
    const tensor::TensorDesc first = describe(op.inputs[0]);
    const tensor::TensorDesc second = describe(op.inputs[1]);
    const tensor::Dims result = describe(op.outputs[0]).originShape;
    if (op.type == "Conv2D") {
        return wholeOrNone(elementsOfShape(result) * filterWork(second));
    }
    if (op.type == "Conv2DTransposeD") {
        return wholeOrNone(elementsOfShape(first.originShape) * filterWork(second));
    }
    if (op.type == "Conv2DBackpropInputD") {
        return wholeOrNone(elementsOfShape(second.originShape) * filterWork(first));
    }
    if (op.type == "FullyConnection" && !first.originShape.empty()) {
        return wholeOrNone(
            elementsOfShape(std::span(first.originShape).first(1)) * elementsOfShape(second.originShape));
    }
    if (std::ranges::count(products, op.type) > 0) {
        return wholeOrNone(matrixWork(first.originShape, result));
    }
    return std::nullopt;
}

std::optional<std::uint64_t> bytesOf(const tensor::TensorDesc& tensor)
{
    if (tensor.isAbsent()) {
        return 0;
    }
    const auto bits = tensor.dtype.bits();
    return bits ? wholeOrNone(std::ceil(elementsOfShape(tensor.shape) * *bits / 8)) : std::nullopt;
}

} // namespace ks::artifacts::om
