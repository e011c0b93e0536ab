#include "core/kernels/capture/launch_writer.h"

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/launch/scope.h"
#include "core/kernels/launch/signature.h"
#include "core/runtime/protocol/named_options.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

std::string fromLaunches(const Path& belowCapture)
{
    return (".." / belowCapture).utf8();
}

text::JsonOut pathList(const std::vector<Path>& paths)
{
    text::JsonOut list = text::JsonOut::array();
    std::ranges::transform(paths, std::back_inserter(list), fromLaunches);
    return list;
}

/// The value as numbers, or nothing if they would not read back as the very same bits.
std::optional<text::JsonOut> valueJson(const std::string& bytes, const VectorType& type)
{
    const std::size_t size = tensor::sizeOf(type.element);
    if (bytes.size() != size * type.roomLanes()) {
        return std::nullopt;
    }
    text::JsonOut lanes = text::JsonOut::array();
    for (std::size_t lane = 0; lane < type.lanes; ++lane) {
        const std::string text = tensor::elementText(type.element, &bytes[lane * size]);
        if (text == "-0" || Scope().element({text}, type.element) != bytes.substr(lane * size, size)) {
            return std::nullopt;
        }
        lanes.push_back(numberOrText(text));
    }
    return type.lanes == 1 ? lanes[0] : lanes;
}

class ArgumentWriter {
public:
    ArgumentWriter(const SavedLaunch& saved, const Typedefs& typedefs)
        : m_saved(saved)
        , m_typedefs(typedefs)
        , m_owners(saved.inputs.memories.size())
        , m_memories(saved.inputs.memories.size())
    {
    }

    text::JsonOut write(const runtime::SavedArgument& argument, std::size_t position)
    {
        const runtime::Parameter& parameter = argument.parameter;
        const std::string name = parameter.name.empty() ? "arg" + std::to_string(position) : parameter.name;
        const auto type = typeOf(parameter);
        const auto elementOf = [&](std::uint64_t bytes) {
            return type && bytes % tensor::sizeOf(type->element) == 0 ? type->element : tensor::ElementType::U8;
        };
        text::JsonOut json{{"name", name}};
        json.update(std::visit(
            Overloaded{[&](const std::string& bytes) -> text::JsonOut {
                           const auto value = type && parameter.space == runtime::Parameter::Space::Private
                               ? valueJson(bytes, *type)
                               : std::nullopt;
                           return value ? text::JsonOut{{"scalar", tensor::nameOf(type->element)}, {"value", *value}}
                                        : text::JsonOut{{"bytes", toHex(bytes)}};
                       },
                [&](const runtime::MemoryUse& use) {
                    return memoryJson(use, name, elementOf(m_saved.inputs.memories[use.memory].bytes));
                },
                [&](const runtime::LocalArgument& local) -> text::JsonOut {
                    const tensor::ElementType element = elementOf(local.bytes);
                    return {{"local", tensor::nameOf(element)}, {"count", local.bytes / tensor::sizeOf(element)}};
                },
                [](const runtime::Sampler& sampler) -> text::JsonOut {
                    return {{"sampler",
                        {{"normalized", sampler.normalized},
                            {"addressing", nameAt(sampler.addressing, runtime::addressingNames)},
                            {"filter", nameAt(sampler.filter, runtime::filterNames)}}}};
                }},
            argument.value));
        return json;
    }

    const std::vector<tensor::HostTensor>& memories() const { return m_memories; }

private:
    std::optional<VectorType> typeOf(const runtime::Parameter& parameter) const
    {
        std::string name(withoutStars(parameter.type));
        for (int depth = 0; depth < 16 && m_typedefs.contains(name); ++depth) {
            name = m_typedefs.at(name);
        }
        return builtInType(name);
    }

    static text::JsonOut imageJson(const runtime::ImageShape& image, tensor::HostTensor& tensor)
    {
        text::JsonOut json{{"order", nameAt(image.order, runtime::channelOrderNames)},
            {"type", nameAt(image.type, runtime::channelTypeNames)}};
        tensor = {image.element()};
        for (const auto& [key, size] :
            {std::pair("width", image.width), {"height", image.height}, {"depth", image.depth}}) {
            if (size > 0) {
                json[key] = size;
                tensor.shape.insert(tensor.shape.begin(), size);
            }
        }
        if (image.channels() > 1) {
            tensor.shape.push_back(image.channels());
        }
        return json;
    }

    text::JsonOut memoryJson(const runtime::MemoryUse& use, const std::string& name, tensor::ElementType element)
    {
        const runtime::SavedMemory& memory = m_saved.inputs.memories[use.memory];
        std::string& owner = m_owners[use.memory];
        const auto file = [&](runtime::Moment moment) {
            return text::JsonOut{{"file", fromLaunches(runtime::dataFile(m_saved.inputs.number, use.memory, moment))}};
        };
        text::JsonOut json;
        if (!owner.empty()) {
            json["same_as"] = owner;
        } else if (memory.image) {
            json["image"] = imageJson(*memory.image, m_memories[use.memory]);
        } else {
            m_memories[use.memory] = {element, {memory.bytes / tensor::sizeOf(element)}};
            json = {{"buffer", tensor::nameOf(element)}, {"count", memory.bytes / tensor::sizeOf(element)}};
        }
        if (use.byteOffset > 0) {
            json["byte_offset"] = use.byteOffset;
        }
        if (owner.empty()) {
            owner = name;
            json["init"] = file(runtime::Moment::Before);
            if (memory.writable && m_saved.hasOutputs) {
                json["expect"] = file(runtime::Moment::After);
            }
        }
        return json;
    }

    const SavedLaunch& m_saved;
    const Typedefs& m_typedefs;
    /// The argument that each memory is written with.
    std::vector<std::string> m_owners;
    std::vector<tensor::HostTensor> m_memories;
};

} // namespace

Typedefs typedefsIn(std::string_view text)
{
    static const QRegularExpression definition(R"(\btypedef\s+((?:unsigned\s+)?\w+)\s+(\w+)\s*;)");
    Typedefs typedefs;
    for (const auto& match : definition.globalMatch(text::toQString(text))) {
        typedefs.emplace(match.captured(2).toStdString(), match.captured(1).simplified().toStdString());
    }
    return typedefs;
}

WrittenLaunch writeLaunch(
    const SavedLaunch& saved, const CapturedBuild& build, const SourcePaths& paths, const Typedefs& typedefs)
{
    const text::JsonOut sources = pathList(paths.sources);
    text::JsonOut json{{"version", launchFileVersion}, {"source", sources.size() == 1 ? sources[0] : sources},
        {"kernel", saved.shape.kernel}};
    std::vector<Path> originalFolders;
    std::string options = runtime::takeIncludeFolders(optionsOf(build.record), {}, originalFolders);
    const auto defines = runtime::takeDefines(options);
    if (!options.empty()) {
        json["options"] = options;
    }
    if (!paths.includeFolders.empty()) {
        json["include"] = pathList(paths.includeFolders);
    }
    for (const auto& [name, value] : defines) {
        // As a JSON number, 1.50 or 1e3 would be spelled otherwise.
        json["defines"][name] = parseNumber<std::int64_t>(value) ? numberOrText(value) : text::JsonOut(value);
    }
    json["global"] = saved.shape.global;
    if (!saved.shape.local.empty()) {
        json["local"] = saved.shape.local;
    }
    if (std::ranges::any_of(saved.shape.offset, std::identity())) {
        json["offset"] = saved.shape.offset;
    }
    ArgumentWriter writer(saved, typedefs);
    text::JsonOut arguments = text::JsonOut::array();
    for (const runtime::SavedArgument& argument : saved.inputs.arguments) {
        arguments.push_back(writer.write(argument, arguments.size()));
    }
    json["args"] = std::move(arguments);
    return {launchText(json), writer.memories()};
}

} // namespace ks::kernels
