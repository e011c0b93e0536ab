#include "core/artifacts/om/model_def.h"

#include "core/artifacts/om/dictionary.h"

#include <map>
#include <protozero/pbf_reader.hpp>

namespace ks::artifacts::om {
namespace {

using protozero::pbf_reader;
using protozero::pbf_wire_type;

constexpr std::uint32_t number(std::uint32_t field)
{
    return protozero::tag_and_type(field, pbf_wire_type::varint);
}

constexpr std::uint32_t real(std::uint32_t field)
{
    return protozero::tag_and_type(field, pbf_wire_type::fixed32);
}

/// A string, a message or a packed list.
constexpr std::uint32_t sized(std::uint32_t field)
{
    return protozero::tag_and_type(field, pbf_wire_type::length_delimited);
}

std::string_view textOf(pbf_reader& reader)
{
    const protozero::data_view view = reader.get_view();
    return {view.data(), view.size()};
}

/// Repeated numbers may arrive packed or one by one.
template <class Take>
void forEachInteger(pbf_reader& reader, Take take)
{
    if (reader.wire_type() == pbf_wire_type::varint) {
        take(reader.get_int64());
    } else {
        std::ranges::for_each(reader.get_packed_int64(), take);
    }
}

struct OverLimit : std::exception {};

/// protozero reports damage by throwing, so the limits do too; parseModelDef turns both into an error.
class ModelParser {
public:
    const char* lastGood = nullptr;

    void readModel(pbf_reader reader, ModelDef& model)
    {
        while (next(reader)) {
            switch (reader.tag_and_type()) {
            case sized(1): model.name = textOf(reader); break;
            case sized(7): readGraph(reader.get_message(), model.graphs.emplace_back()); break;
            case sized(11): model.attributes.push_back(mapEntry(reader.get_message())); break;
            default: reader.skip();
            }
        }
    }

private:
    void spend(std::uint64_t values = 1)
    {
        m_values += values;
        if (m_values > maxProtobufValues) {
            throw OverLimit();
        }
    }

    bool next(pbf_reader& reader)
    {
        if (reader.length() > 0) {
            lastGood = reader.data().data();
        }
        spend();
        return reader.next();
    }

    void readGraph(pbf_reader reader, Graph& graph)
    {
        while (next(reader)) {
            switch (reader.tag_and_type()) {
            case sized(1): graph.name = textOf(reader); break;
            case sized(6): graph.ops.push_back(op(reader.get_message())); break;
            default: reader.skip();
            }
        }
    }

    Op op(pbf_reader reader)
    {
        spend(8);
        Op result;
        while (next(reader)) {
            switch (reader.tag_and_type()) {
            case sized(1): result.name = textOf(reader); break;
            case sized(2): result.type = textOf(reader); break;
            case sized(5): result.producers.push_back(textOf(reader)); break;
            case sized(10): result.attributes.push_back(mapEntry(reader.get_message())); break;
            case number(21): result.id = reader.get_int64(); break;
            case number(31):
            case sized(31): appendIntegers(reader, result.workspaces); break;
            case sized(33): result.inputs.push_back(tensor(reader.get_message())); break;
            case sized(34): result.outputs.push_back(tensor(reader.get_message())); break;
            default: reader.skip();
            }
        }
        return result;
    }

    void appendIntegers(pbf_reader& reader, std::vector<std::int64_t>& integers)
    {
        forEachInteger(reader, [&](std::int64_t value) {
            spend();
            integers.push_back(value);
        });
    }

    Tensor tensor(pbf_reader reader)
    {
        Tensor result;
        while (next(reader)) {
            switch (reader.tag_and_type()) {
            case number(2): result.dtype = reader.get_int64(); break;
            case sized(3): readShape(reader.get_message(), result.shape); break;
            case sized(4): result.format = textOf(reader); break;
            case sized(5): result.attributes.push_back(mapEntry(reader.get_message())); break;
            default: reader.skip();
            }
        }
        return result;
    }

    void readShape(pbf_reader reader, tensor::Dims& shape)
    {
        while (next(reader)) {
            if (reader.tag_and_type() == number(1) || reader.tag_and_type() == sized(1)) {
                appendIntegers(reader, shape);
            } else {
                reader.skip();
            }
        }
    }

    Attribute mapEntry(pbf_reader reader)
    {
        if (++m_depth > maxAttributeDepth) {
            throw OverLimit();
        }
        Attribute result;
        while (next(reader)) {
            switch (reader.tag_and_type()) {
            case sized(1): result.name = textOf(reader); break;
            case sized(2): result.value = attribute(reader.get_message()); break;
            default: reader.skip();
            }
        }
        --m_depth;
        return result;
    }

    Attributes namedAttributes(pbf_reader reader)
    {
        Attributes result;
        while (reader.next(2, pbf_wire_type::length_delimited)) {
            spend();
            result.push_back(mapEntry(reader.get_message()));
        }
        return result;
    }

    AttributeValue attribute(pbf_reader reader)
    {
        AttributeValue value;
        while (next(reader)) {
            switch (reader.tag_and_type()) {
            case sized(1): value.held = list(reader.get_message()); break;
            case sized(2): value.held = textOf(reader); break;
            case number(3): value.held = reader.get_int64(); break;
            case real(4): value.held = reader.get_float(); break;
            case number(5): value.held = reader.get_uint64() != 0; break;
            case sized(7):
            case sized(17): value.held = AttributeValue::Blob{textOf(reader)}; break;
            case sized(10): value.held = namedAttributes(reader.get_message()); break;
            case sized(11): value.held = std::make_shared<Tensor>(tensor(reader.get_message())); break;
            case sized(12): value.held = AttributeValue::Opaque{"tensor", textOf(reader).size()}; break;
            case sized(13): value.held = AttributeValue::Opaque{"graph", textOf(reader).size()}; break;
            case sized(14): value.held = rows(reader.get_message(), false); break;
            case number(15): value.held = tensor::DataType::numbered(reader.get_int64()); break;
            case sized(16): value.held = rows(reader.get_message(), true); break;
            default: reader.skip();
            }
        }
        return value;
    }

    template <class Convert>
    void appendConverted(pbf_reader& reader, AttributeValue::List& values, Convert convert)
    {
        forEachInteger(reader, [&](std::int64_t value) {
            spend();
            values.push_back({convert(value)});
        });
    }

    void appendFloats(pbf_reader& reader, AttributeValue::List& values)
    {
        if (reader.wire_type() == pbf_wire_type::fixed32) {
            values.push_back({reader.get_float()});
            return;
        }
        for (const float value : reader.get_packed_float()) {
            spend();
            values.push_back({value});
        }
    }

    AttributeValue::List list(pbf_reader reader)
    {
        AttributeValue::List values;
        while (next(reader)) {
            switch (reader.tag_and_type()) {
            case sized(2): values.push_back({textOf(reader)}); break;
            case number(3):
            case sized(3): appendConverted(reader, values, std::identity()); break;
            case real(4):
            case sized(4): appendFloats(reader, values); break;
            case number(5):
            case sized(5): appendConverted(reader, values, [](std::int64_t value) { return value != 0; }); break;
            case sized(7): values.push_back({AttributeValue::Blob{textOf(reader)}}); break;
            case sized(8): values.push_back({std::make_shared<Tensor>(tensor(reader.get_message()))}); break;
            case sized(9): values.push_back({AttributeValue::Opaque{"tensor", textOf(reader).size()}}); break;
            case sized(10): values.push_back({AttributeValue::Opaque{"graph", textOf(reader).size()}}); break;
            case sized(11): values.push_back({namedAttributes(reader.get_message())}); break;
            case number(12):
            case sized(12): appendConverted(reader, values, tensor::DataType::numbered); break;
            default: reader.skip();
            }
        }
        return values;
    }

    AttributeValue::List rows(pbf_reader reader, bool floats)
    {
        AttributeValue::List result;
        while (reader.next(1, pbf_wire_type::length_delimited)) {
            AttributeValue::List values;
            for (pbf_reader row = reader.get_message(); next(row);) {
                const std::uint32_t field = row.tag_and_type();
                if (field != sized(1) && field != (floats ? real(1) : number(1))) {
                    row.skip();
                } else if (floats) {
                    appendFloats(row, values);
                } else {
                    appendConverted(row, values, std::identity());
                }
            }
            result.push_back({std::move(values)});
        }
        return result;
    }

    std::uint64_t m_values = 0;
    int m_depth = 0;
};

void readKernelTask(pbf_reader reader, bool withHandle, LaunchTask& task)
{
    while (reader.next()) {
        const std::uint32_t field = reader.tag_and_type();
        if (field == sized(1)) {
            task.opId = 0;
            for (pbf_reader context = reader.get_message(); context.next(4, pbf_wire_type::varint);) {
                task.opId = context.get_int64();
            }
        } else if (field == number(withHandle ? 12 : 11)) {
            task.blocks = reader.get_uint32();
        } else if (field == sized(17) && !withHandle) {
            task.kernel = textOf(reader);
        } else {
            reader.skip();
        }
    }
}

/// Tasks of these types keep their operator's id in a message of their own.
std::optional<std::int64_t> operatorOfOtherTask(pbf_reader reader, std::uint32_t type)
{
    static const std::map<std::uint32_t, std::pair<std::uint32_t, std::uint32_t>> places{
        {1, {26, 1}}, {2, {26, 1}}, {5, {21, 4}}, {6, {25, 8}}, {29, {42, 1}}};
    const auto place = places.find(type);
    while (place != places.end() && reader.next(place->second.first, pbf_wire_type::length_delimited)) {
        if (pbf_reader inner = reader.get_message(); inner.next(place->second.second, pbf_wire_type::varint)) {
            return inner.get_int64();
        }
    }
    return std::nullopt;
}

LaunchTask readTask(pbf_reader reader)
{
    constexpr std::uint32_t kernelWithHandle = 26;
    const pbf_reader whole = reader;
    LaunchTask task;
    pbf_reader plain;
    pbf_reader withHandle;
    while (reader.next()) {
        switch (reader.tag_and_type()) {
        case number(2): task.type = reader.get_uint32(); break;
        case number(10): task.stream = reader.get_uint32(); break;
        case sized(20): plain = reader.get_message(); break;
        case sized(40): withHandle = reader.get_message(); break;
        default: reader.skip();
        }
    }
    // Newer files write both messages for every task, so only the type says which one counts.
    if (task.type == 0 || task.type == kernelWithHandle) {
        readKernelTask(task.type == 0 ? plain : withHandle, task.type != 0, task);
    } else {
        task.opId = operatorOfOtherTask(whole, task.type);
    }
    return task;
}

} // namespace

Result<> parseModelDef(std::string bytes, const ModelDef* first, ModelDef& model)
{
    model.bytes = std::make_shared<const std::string>(std::move(bytes));
    ModelParser parser;
    parser.lastGood = model.bytes->data();
    const auto here = [&] {
        return SourceLocation{.offset = static_cast<std::uint64_t>(parser.lastGood - model.bytes->data())};
    };
    Result<> outcome;
    try {
        parser.readModel(pbf_reader(*model.bytes), model);
    } catch (const protozero::exception& error) {
        outcome = badInput(Text::tr("the graph is damaged: %1", error.what()), here());
    } catch (const OverLimit&) {
        outcome = fail(ErrorKind::Limit,
            Text::tr("the graph passes the limits of %1 values and %2 levels of nested attributes", maxProtobufValues,
                maxAttributeDepth),
            here());
    }
    applyDictionary(model, first);
    return outcome;
}

Result<> parseTasks(std::string_view bytes, std::vector<LaunchTask>& tasks)
{
    pbf_reader reader(bytes.data(), bytes.size());
    std::uint64_t offset = 0;
    try {
        for (; reader.next(10, pbf_wire_type::length_delimited); offset = bytes.size() - reader.length()) {
            if (tasks.size() == maxProtobufValues) {
                return fail(ErrorKind::Limit, Text::tr("more than %1 tasks", maxProtobufValues), {.offset = offset});
            }
            tasks.push_back(readTask(reader.get_message()));
        }
    } catch (const protozero::exception& error) {
        return badInput(Text::tr("the task list is damaged: %1", error.what()), {.offset = offset});
    }
    return {};
}

std::optional<Submodel> findSubmodel(std::string_view head)
{
    Submodel found;
    try {
        for (pbf_reader reader(head.data(), head.size()); reader.next();) {
            if (reader.tag_and_type() == sized(3)) {
                // Only the length is read: the model may be far longer than the head.
                const char* position = reader.data().data();
                const std::uint64_t size = protozero::decode_varint(&position, head.data() + head.size());
                found.range = {static_cast<std::uint64_t>(position - head.data()), size};
                return found;
            }
            if (reader.tag_and_type() == sized(1)) {
                found.name = textOf(reader);
            } else {
                reader.skip();
            }
        }
    } catch (const protozero::exception&) {
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace ks::artifacts::om
