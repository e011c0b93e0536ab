#include "core/kernels/tuning/interchange/t1_arguments.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/launch/scope.h"
#include "core/kernels/launch/signature.h"
#include "core/os/file.h"
#include "core/tensor/host_tensor.h"

#include <cmath>

namespace ks::kernels {
namespace {

Result<VectorType> readT1Type(const text::JsonField& field)
{
    // Here int8 is a byte, and no vector.
    static const std::map<std::string, std::string> scalars{{"bool", "uchar"}, {"int8", "char"}, {"uint8", "uchar"},
        {"int16", "short"}, {"uint16", "ushort"}, {"int32", "int"}, {"uint32", "uint"}, {"int64", "long"},
        {"uint64", "ulong"}};
    const std::string name = lowered(field.string().value_or(""));
    if (const auto type = builtInType(scalars.contains(name) ? scalars.at(name) : name)) {
        return *type;
    }
    return field.expected(Text::tr("a built-in type, such as int32 or float4"));
}

class T1ArgumentReader {
public:
    T1ArgumentReader(const T1Space& space, Path folder, const Task& task)
        : m_space(space)
        , m_folder(std::move(folder))
        , m_task(task)
    {
    }

    Result<T1Arguments> read(const text::JsonField& kernel)
    {
        KS_TRY(arguments, kernel["Arguments"].list());
        for (const text::JsonField& argument : arguments) {
            KS_TRY(json, readArgument(argument));
            m_read.list.push_back(std::move(json));
        }
        KS_TRY(references, kernel["ReferenceArguments"].list());
        for (const text::JsonField& reference : references) {
            KS_CHECK(addExpect(reference));
        }
        return std::move(m_read);
    }

private:
    struct Memory {
        std::size_t position = 0;
        VectorType type;
        std::string count;
    };

    Result<text::JsonOut> valueOf(const text::JsonField& field, tensor::ElementType type) const
    {
        if (field.number()) {
            return text::JsonOut::parse(text::oneLine(field.json()));
        }
        KS_TRY(node, pythonIn(field));
        PythonScope scope = m_space.scope;
        if (const auto value = computePython(node, scope); value && value->number()) {
            return numberOrText(*value->text());
        }
        if (tensor::isFloat(type) && node.kind != PythonNode::Kind::Name) {
            return field.expected(Text::tr("a number, or the name of a parameter"));
        }
        return node.kind == PythonNode::Kind::Name ? node.text : m_space.formulaOf(field, PythonUse::Size);
    }

    Result<text::JsonOut> readArgument(const text::JsonField& field)
    {
        enum class Place : std::uint8_t { Scalar, Vector, Local };
        constexpr auto places = std::to_array<std::string_view>({"Scalar", "Vector", "Local"});
        KS_TRY(name, field["Name"].stringOr("arg" + std::to_string(m_read.list.size())));
        KS_TRY(place, field["MemoryType"].oneOf<Place>(places));
        KS_TRY(type, readT1Type(field["Type"]));
        text::JsonOut json{{"name", name}};
        if (place == Place::Scalar) {
            KS_TRY(value, valueOf(field["FillValue"], type.element));
            json.update({{"scalar", tensor::nameOf(type.element)},
                {"value", type.lanes > 1 ? text::JsonOut(type.lanes, value) : value}});
            return json;
        }
        KS_TRY(count, m_space.formulaOf(field["Size"], PythonUse::Size));
        if (type.lanes > 1) {
            count = std::to_string(type.roomLanes()) + " * (" + count + ")";
        }
        json.update({{place == Place::Local ? "local" : "buffer", tensor::nameOf(type.element)},
            {"count", numberOrText(count)}});
        if (place == Place::Vector) {
            const Memory& memory = m_memory[name] = {m_read.list.size(), type, count};
            if (field["FillType"]) {
                KS_SET(json["init"], readFill(field, memory, name));
            }
        }
        return json;
    }

    Result<std::string> generated(const text::JsonField& source, const VectorType& type, std::uint64_t count) const
    {
        KS_TRY(node, pythonIn(source));
        PythonScope scope = m_space.scope;
        PythonValue& index = scope.names["i"];
        std::string bytes;
        for (std::uint64_t at = 0; at < count / type.roomLanes(); ++at) {
            if (m_task.stopped()) {
                return cancelled();
            }
            index = {static_cast<std::int64_t>(at)};
            KS_TRY(value, atT1Key(source, computePython(node, scope)));
            if (!value.number() || !std::isfinite(*value.number())) {
                return source.expected(Text::tr("a number or an expression"));
            }
            for (std::uint64_t lane = 0; lane < type.roomLanes(); ++lane) {
                bytes += tensor::elementBytes(
                    type.element, tensor::isFloat(type.element) ? *value.number() : std::trunc(*value.number()));
            }
        }
        return bytes;
    }

    Result<std::string> rawData(const text::JsonField& source, std::uint64_t bytes) const
    {
        KS_TRY(name, source.string());
        KS_TRY(data, os::readFile(m_folder / name, maxBufferBytes));
        if (data.size() != bytes) {
            return source.invalid(Text::tr("%1 has %2 bytes, but the argument has %3", name, data.size(), bytes));
        }
        return std::move(data);
    }

    Result<text::JsonOut> readFill(const text::JsonField& field, const Memory& memory, const std::string& fileName)
    {
        enum class Fill : std::uint8_t { Constant, Random, Generator, BinaryRaw };
        constexpr auto fills = std::to_array<std::string_view>({"Constant", "Random", "Generator", "BinaryRaw"});
        constexpr std::int64_t mostGenerated = 1U << 28U;
        const tensor::ElementType type = memory.type.element;
        KS_TRY(fill, field["FillType"].oneOf<Fill>(fills));
        if (fill == Fill::Constant) {
            KS_TRY(value, valueOf(field["FillValue"], type));
            return text::JsonOut{{"fill", value}};
        }
        if (fill == Fill::Random) {
            text::JsonOut random{{"random", field["RandomSeed"].unsignedInteger().value_or(memory.position + 1)}};
            if (field["FillValue"].number().value_or(0) > 0) {
                KS_SET(random["max"], valueOf(field["FillValue"], type));
            }
            return random;
        }
        const std::int64_t count = evaluate(memory.count, {}).value_or(0);
        if (count < 1 || (fill == Fill::Generator && count > mostGenerated)) {
            return field["FillType"].invalid(
                Text::tr("needs a Size from 1 to %1 that no parameter changes", mostGenerated));
        }
        tensor::HostTensor values{type, {static_cast<std::uint64_t>(count)}};
        KS_SET(values.bytes,
            fill == Fill::Generator ? generated(field["DataSource"], memory.type, values.shape[0])
                                    : rawData(field["DataSource"], values.shape[0] * tensor::sizeOf(type)));
        m_read.dataFiles[fileName] = values.bytes.insert(0, tensor::npyHeader(values));
        return text::JsonOut{{"file", fileName}};
    }

    Result<> addExpect(const text::JsonField& field)
    {
        const auto target = m_memory.find(field["TargetName"].string().value_or(""));
        if (target == m_memory.end()) {
            return field["TargetName"].expected(Text::tr("the name of a Vector argument"));
        }
        KS_TRY(expect, readFill(field, target->second, target->first + "-expected"));
        const std::string method = field["ValidationMethod"].string().value_or("");
        if (const auto threshold = field["ValidationThreshold"].number()) {
            // KTT's relative comparison passes over differences up to this.
            constexpr double ignoredDifference = 1e-4;
            const bool isRelative = method == "SideBySideRelativeComparison";
            expect.update(
                {{"atol", isRelative ? ignoredDifference : *threshold}, {"rtol", isRelative ? *threshold : 0}});
        }
        if (method == "AbsoluteDifference") {
            m_read.notes.push_back({Severity::Warning,
                Text::tr(
                    "%1: its threshold is for the sum of all errors, but here holds for each element, which is looser",
                    field.key())});
        }
        m_read.list[target->second.position]["expect"] = std::move(expect);
        return {};
    }

    const T1Space& m_space;
    Path m_folder;
    const Task& m_task;
    std::map<std::string, Memory> m_memory;
    T1Arguments m_read;
};

} // namespace

Result<T1Arguments> readT1Arguments(
    const text::JsonField& kernel, const T1Space& space, const Path& folder, const Task& task)
{
    return T1ArgumentReader(space, folder, task).read(kernel);
}

} // namespace ks::kernels
