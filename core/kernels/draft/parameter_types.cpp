#include "core/kernels/draft/parameter_types.h"

#include "core/base/bytes.h"
#include "core/base/strings.h"
#include "core/kernels/device/device_session.h"
#include "core/kernels/verify/verified_run.h"

namespace ks::kernels {
namespace {

using ProbedTypes = std::map<std::string, ParameterType>;

std::vector<std::string> builtInNames()
{
    std::vector<std::string> names;
    for (const char* lanes : {"", "2", "3", "4", "8", "16"}) {
        for (const char* scalar :
            {"char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "float", "half", "double"}) {
            names.push_back(std::string(scalar) + lanes);
        }
    }
    return names;
}

/// The preprocessor condition under which a built-in type can be named.
const char* conditionForType(const std::string& name)
{
    if (name.starts_with("double")) {
        return "defined(cl_khr_fp64)";
    }
    if (name.starts_with("half") && name != "half") {
        return "defined(cl_khr_fp16)";
    }
    return "1";
}

/// A kernel that writes each type's size, and one more than its position among `builtIns`.
std::string probeKernel(const std::vector<std::string>& types, const std::vector<std::string>& builtIns)
{
    std::string text = "kernel void kernelscope_probe(global ulong* kernelscope_out) {\n";
    for (std::size_t type = 0; type < types.size(); ++type) {
        text += Text{.pattern = "kernelscope_out[%1] = sizeof(%2);\n",
            .values = {Text::of(2 * type), Text::of(types[type])},
            .translatable = true}
                    .english();
        for (std::size_t index = 0; index < builtIns.size(); ++index) {
            const std::string& name = builtIns[index];
            text +=
                Text{.pattern = "#if %1\nif (__builtin_types_compatible_p(%2, %3)) kernelscope_out[%4] = %5;\n#endif\n",
                    .values = {Text::of(conditionForType(name)), Text::of(types[type]), Text::of(name),
                        Text::of(2 * type + 1), Text::of(index + 1)},
                    .translatable = true}
                    .english();
        }
    }
    return text + "}\n";
}

Result<ProbedTypes> probeTypes(DeviceSession& session, AssembledProgram program, const std::vector<std::string>& types)
{
    const std::vector<std::string> builtIns = builtInNames();
    program.source.text += probeKernel(types, builtIns);
    runtime::Plan plan{std::move(program.source), {{"out", tensor::ElementType::U64, 2 * types.size()}},
        {{.kernel = "kernelscope_probe", .global = {1}, .arguments = {{"out", runtime::BufferArgument{0}}}}}};
    KS_TRY(run, runLaunch(session, {.plan = std::move(plan), .map = std::move(program.map)}, wholeBuffers));
    ProbedTypes probed;
    for (std::size_t index = 0; index < types.size(); ++index) {
        const std::string& bytes = run.ran.buffers.front().bytes;
        const auto match = numberAt<std::uint64_t>(bytes, 16 * index + 8);
        probed[types[index]] = {numberAt<std::uint64_t>(bytes, 16 * index),
            match > 0 && match <= builtIns.size() ? builtInType(builtIns[match - 1]) : std::nullopt};
    }
    return probed;
}

/// Adds the type and those of its members, where only the compiler can explain them.
void addTypesToProbe(const std::string& type, const KernelReading& reading, std::vector<std::string>& types)
{
    const bool opaque =
        type.empty() || type == "void" || type == "sampler_t" || (contains(type, "image") && type.ends_with("_t"));
    if (opaque || builtInType(type) || std::ranges::count(types, type) > 0) {
        return;
    }
    types.push_back(type);
    for (const DeclaredMember& member : reading.membersOf(type)) {
        addTypesToProbe(member.type, reading, types);
    }
}

std::uint64_t roomOf(const VectorType& type)
{
    return tensor::sizeOf(type.element) * type.roomLanes();
}

std::uint64_t sizeOfFields(const std::vector<StructField>& fields)
{
    std::uint64_t size = 0;
    std::uint64_t largest = 1;
    for (const StructField& field : fields) {
        const std::uint64_t room = roomOf(field.type);
        size = (size + room - 1) / room * room + room;
        largest = std::max(largest, room);
    }
    return (size + largest - 1) / largest * largest;
}

ParameterType explained(const std::string& type, const ProbedTypes& probed, const KernelReading& reading)
{
    constexpr std::size_t mostFields = 1024;
    const auto found = probed.find(type);
    if (found == probed.end()) {
        const auto builtIn = builtInType(type);
        return {.bytes = builtIn ? roomOf(*builtIn) : 0, .builtIn = builtIn};
    }
    ParameterType whole = found->second;
    for (const DeclaredMember& member : reading.membersOf(type)) {
        const ParameterType part = explained(member.type, probed, reading);
        for (std::uint64_t index = 0; index < member.length.value_or(1) && whole.fields.size() < mostFields; ++index) {
            const std::string name = member.length ? member.name + "[" + std::to_string(index) + "]" : member.name;
            if (part.builtIn) {
                whole.fields.push_back({name, *part.builtIn});
            }
            for (const StructField& inner : part.fields) {
                whole.fields.push_back({name + "." + inner.name, inner.type});
            }
        }
    }
    if (sizeOfFields(whole.fields) != whole.bytes) {
        whole.fields.clear();
    }
    return whole;
}

} // namespace

std::vector<ParameterType> parameterTypesOf(const runtime::KernelInfo& kernel, const KernelReading& reading,
    const AssembledProgram& program, DeviceSession& session)
{
    std::vector<std::string> names;
    std::vector<std::string> unknown;
    for (const runtime::Parameter& parameter : kernel.parameters) {
        std::string& name = names.emplace_back(withoutStars(parameter.type));
        if (parameter.type.ends_with('*') && (name == "void" || name.ends_with("char"))) {
            if (std::string cast = reading.castOf(parameter.name); !cast.empty()) {
                name = std::move(cast);
            }
        }
        addTypesToProbe(name, reading, unknown);
    }
    ProbedTypes probed;
    if (!unknown.empty()) {
        probed = probeTypes(session, program, unknown).value_or(ProbedTypes());
    }
    std::vector<ParameterType> types;
    std::ranges::transform(
        names, std::back_inserter(types), [&](const std::string& name) { return explained(name, probed, reading); });
    return types;
}

} // namespace ks::kernels
