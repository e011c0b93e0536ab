#include "core/launch/planner.h"

#include "core/base/strings.h"
#include "core/launch/expression.h"
#include "core/tensor/host_tensor.h"

#include <algorithm>

namespace ks {
namespace {

Failure invalid(const Formula& formula, const Text& why)
{
    return badInput(Text::tr("%1: %2", formula.key, why));
}

AssembledProgram assembleProgram(const LaunchFile& launch, const KernelLibrary& library)
{
    std::string options = launch.options;
    SourceFile prelude{launch.path};
    const ExpressionNames names(launch.defines.begin(), launch.defines.end());
    for (const auto& [name, written] : launch.defines) {
        // Pasted as text, 4+4 would give the kernel another N*2 than it gives the sizes.
        const auto number = evaluate(written, names);
        const bool compound =
            written.find_first_of("+-*/%<>(", 1) != std::string::npos && !parseNumber<double>(written);
        std::string value = number && compound ? std::to_string(*number) : written;
        // Drivers split their options at spaces and disagree about quotes, so such a value goes into the text.
        if (value.empty() || value.find_first_of(" \t\r\n\"'\\") != std::string::npos) {
            std::ranges::replace_if(value, [](char each) { return each == '\n' || each == '\r'; }, ' ');
            prelude.text.append("#define ").append(name).append(" ").append(value).append("\n");
        } else {
            options.append(options.empty() ? "-D" : " -D").append(name).append("=").append(value);
        }
    }
    return assemble(library, prelude, std::move(options));
}

std::vector<Path> dataFilesOf(const LaunchFile& launch)
{
    std::vector<Path> files;
    for (const ArgumentSpec& argument : launch.arguments) {
        if (const auto* buffer = std::get_if<BufferSpec>(&argument.value)) {
            files.push_back(buffer->init.value_or(ContentsSpec()).file);
            files.push_back(buffer->expect.value_or(ExpectSpec()).values.file);
        }
    }
    std::erase(files, Path());
    return files;
}

class Planner {
public:
    explicit Planner(const LaunchFile& launch)
        : m_launch(launch)
        , m_names(launch.defines.begin(), launch.defines.end())
    {
    }

    Result<Plan> plan()
    {
        Dispatch dispatch{m_launch.kernel};
        KS_SET(dispatch.local, sizes(m_launch.local, 1));
        for (std::size_t axis = 0; axis < 3 && !dispatch.local.empty(); ++axis) {
            m_names[std::string("local_") + "xyz"[axis]] =
                std::to_string(axis < dispatch.local.size() ? dispatch.local[axis] : 1);
        }
        KS_SET(dispatch.global, sizes(m_launch.global, 1));
        KS_SET(dispatch.offset, sizes(m_launch.offset, 0));
        for (const ArgumentSpec& spec : m_launch.arguments) {
            KS_TRY(argument, std::visit([&](const auto& value) { return resolve(value); }, spec.value));
            argument.name = spec.name;
            if (std::holds_alternative<BufferSpec>(spec.value)) {
                m_plan.buffers.back().name = spec.name;
            }
            m_arguments.push_back(std::move(argument));
        }
        dispatch.arguments = std::move(m_arguments);
        m_plan.dispatches.push_back(std::move(dispatch));
        return std::move(m_plan);
    }

private:
    Result<std::uint64_t> size(const Formula& formula, std::int64_t least) const
    {
        const auto value = evaluate(formula.text, m_names);
        if (!value) {
            return invalid(formula, value.error().message);
        }
        if (*value < least) {
            return invalid(formula, Text::tr("must be at least %1, but is %2", least, *value));
        }
        return static_cast<std::uint64_t>(*value);
    }

    Result<WorkSize> sizes(const std::vector<Formula>& formulas, std::int64_t least) const
    {
        WorkSize values;
        for (const Formula& formula : formulas) {
            KS_SET(values.emplace_back(), size(formula, least));
        }
        return values;
    }

    Result<std::uint64_t> countOf(const Formula& formula, ElementType type) const
    {
        KS_TRY(count, size(formula, 1));
        if (count > maxBufferBytes / sizeOf(type)) {
            return fail(ErrorKind::Limit,
                Text::tr("%1: %2 elements are past the limit of %3 bytes", formula.key, count, maxBufferBytes));
        }
        return count;
    }

    Result<std::string> element(const Formula& formula, ElementType type) const
    {
        const auto defined = m_names.find(trimmed(formula.text));
        std::string_view text = trimmed(defined != m_names.end() ? defined->second : formula.text);
        text.remove_suffix(text.ends_with('f') && parseNumber<double>(text.substr(0, text.size() - 1)) ? 1 : 0);
        // A double is read as a double, since rounding twice could end one step away.
        std::optional<Number> value =
            isFloat(type) ? std::optional<Number>(parseNumber<double>(text)) : parseNumber<Number>(text);
        const bool octal = text.size() > 1 && text.starts_with('0') && text.find('.') == std::string_view::npos;
        if (!value || octal) {
            const auto evaluated = evaluate(formula.text, m_names);
            if (!evaluated) {
                return invalid(formula, evaluated.error().message);
            }
            if (isFloat(type) && text.find('/') != std::string_view::npos) {
                return invalid(formula, Text::tr("expressions divide whole numbers; write the value as a decimal"));
            }
            value = *evaluated;
        }
        if (!canHold(type, *value)) {
            return invalid(formula, Text::tr("%1 cannot hold %2", nameOf(type), text));
        }
        return elementBytes(type, *value);
    }

    static Result<Contents> load(const ContentsSpec& spec, BufferPlan& buffer)
    {
        KS_TRY(bytes, readFile(spec.file, maxBufferBytes));
        KS_TRY(tensor, inFile(parseNpy(bytes), spec.file));
        if (tensor.type != buffer.type) {
            return invalid(spec.value,
                Text::tr("%1 holds %2, but the buffer is %3", spec.file, nameOf(tensor.type), nameOf(buffer.type)));
        }
        if (tensor.count() == 0) {
            return invalid(spec.value, Text::tr("%1 holds no elements", spec.file));
        }
        if (buffer.count != 0 && tensor.count() != buffer.count) {
            return invalid(spec.value,
                Text::tr("%1 holds %2 elements, but the buffer has %3", spec.file, tensor.count(), buffer.count));
        }
        buffer.count = tensor.count();
        buffer.shape = tensor.shape;
        return Contents{spec.kind, 0, std::move(tensor.bytes)};
    }

    Result<Contents> contents(const ContentsSpec& spec, BufferPlan& buffer) const
    {
        if (spec.kind == Contents::Kind::Data) {
            return load(spec, buffer);
        }
        Contents made{spec.kind};
        if (spec.kind == Contents::Kind::Random) {
            KS_SET(made.seed, size(spec.value, 0));
        } else {
            KS_SET(made.bytes, element(spec.value, buffer.type));
        }
        return made;
    }

    Result<Argument> resolve(const BufferSpec& spec)
    {
        BufferPlan& buffer = m_plan.buffers.emplace_back(BufferPlan{.type = spec.type});
        if (spec.count) {
            KS_SET(buffer.count, countOf(*spec.count, spec.type));
            buffer.shape = {buffer.count};
        }
        if (spec.init) {
            KS_SET(buffer.initial, contents(*spec.init, buffer));
        } else if (spec.expect) {
            buffer.initial.kind = Contents::Kind::Poison;
        }
        if (spec.expect) {
            KS_TRY(values, contents(spec.expect->values, buffer));
            buffer.expected = {std::move(values), spec.expect->tolerance};
        }
        return Argument{{}, BufferArgument{m_plan.buffers.size() - 1}};
    }

    Result<Argument> resolve(const ScalarSpec& spec) const
    {
        ValueArgument value{{}, spec.type};
        for (const Formula& lane : spec.lanes) {
            KS_TRY(bytes, element(lane, spec.type));
            value.bytes += bytes;
        }
        // A vector of three takes the room of four.
        value.bytes.resize(std::bit_ceil(value.bytes.size()));
        return Argument{{}, value};
    }

    Result<Argument> resolve(const LocalSpec& spec) const
    {
        KS_TRY(count, countOf(spec.count, spec.type));
        return Argument{{}, LocalArgument{count * sizeOf(spec.type)}};
    }

    static Result<Argument> resolve(const BytesSpec& spec) { return Argument{{}, ValueArgument{spec.bytes}}; }
    Result<Argument> resolve(const AliasSpec& spec) const { return m_arguments[spec.argument]; }

    const LaunchFile& m_launch;
    ExpressionNames m_names;
    Plan m_plan;
    std::vector<Argument> m_arguments;
};

} // namespace

Result<PlannedLaunch> planLaunch(const LaunchFile& launch, const Overrides& overrides)
{
    KS_TRY(plan, inFile(Planner(launch).plan(), launch.path));
    KS_TRY(library, loadLibrary(launch.sources, launch.includeFolders, launch.kernel, overrides));
    auto [source, map] = assembleProgram(launch, library);
    plan.program = std::move(source);
    return PlannedLaunch{launch.path, std::move(plan), std::move(map), dataFilesOf(launch)};
}

Result<PlannedLaunch> planLaunch(const Path& path, const Overrides& overrides)
{
    KS_TRY(launch, readLaunchFile(path, overrides.edits));
    return planLaunch(launch, overrides);
}

} // namespace ks
