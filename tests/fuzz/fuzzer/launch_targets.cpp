#include "core/base/expression.h"
#include "core/base/strings.h"
#include "core/kernels/draft/kernel_reading.h"
#include "core/kernels/draft/scalar_roles.h"
#include "core/kernels/launch/launch_form.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/launch/plan_report.h"
#include "core/kernels/launch/planner.h"
#include "core/kernels/sources/wrapped_source.h"
#include "core/runtime/protocol/messages.h"
#include "core/tensor/host_tensor.h"
#include "core/text/json_comments.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"

#include <nlohmann/json.hpp>

namespace ks::fuzz {
namespace {

/// The launch file's path, with the files that the seeds name beside it.
Path furnishFolder()
{
    for (const char* kernel : {"blend", "gemm", "matmul", "scale"}) {
        writeScratch(kernel + std::string(".cl"), "#include \"k.h\"\nkernel void " + std::string(kernel) + "() {}\n");
    }
    writeScratch("k.h", "#define ONE 1\n");
    const tensor::HostTensor values{tensor::ElementType::F32, {2, 4}, std::string(32, '\1')};
    writeScratch("x.npy", tensor::npyHeader(values) + values.bytes);
    writeScratch("tuner.csv", "id_g76_MP10;4;2;1\n");
    return scratchFolder() / "launch.json";
}

std::vector<Path> pathsIn(const kernels::LaunchFile& launch)
{
    std::vector<Path> paths{launch.library, launch.localFrom};
    paths.insert(paths.end(), launch.sources.begin(), launch.sources.end());
    paths.insert(paths.end(), launch.includeFolders.begin(), launch.includeFolders.end());
    for (const kernels::StepSpec& step : launch.steps) {
        for (const kernels::ArgumentSpec& argument : step.arguments) {
            if (const auto* memory = std::get_if<kernels::MemorySpec>(&argument.value)) {
                paths.push_back(memory->init ? memory->init->file : Path());
                paths.push_back(memory->expect ? memory->expect->values.file : Path());
            }
        }
    }
    return paths;
}

/// A launch may name any file or tree, and a result must not depend on what the machine holds.
bool leavesScratch(const Path& path)
{
    return !path.empty()
        && (!path.utf8().starts_with(scratchFolder().utf8() + "/") || path.utf8().find("..") != std::string::npos);
}

void checkBuffer(const runtime::BufferPlan& buffer)
{
    require(buffer.count > 0 && buffer.count <= kernels::maxBufferBytes / tensor::sizeOf(buffer.type),
        "a buffer is within the limit");
    require(
        buffer.valueBytes() <= buffer.bytes() && buffer.bytes() <= kernels::maxBufferBytes, "padding only adds bytes");
    if (constexpr std::uint64_t cheap = 1024; buffer.padding && buffer.bytes() <= cheap) {
        std::uint64_t inRows = 0;
        for (const ByteRange row : buffer.padding->rowsIn({0, buffer.bytes()})) {
            inRows += row.size;
        }
        require(inRows == runtime::materialise(buffer.initial, buffer.type, buffer.count).size(),
            "the rows hold every value");
    }
}

void checkPlan(const kernels::PlannedLaunch& planned)
{
    const runtime::Plan& plan = planned.plan;
    std::ranges::for_each(plan.buffers, checkBuffer);
    for (const runtime::Dispatch& dispatch : plan.dispatches) {
        require(!dispatch.global.empty() && dispatch.global.size() <= 3 && std::ranges::count(dispatch.global, 0) == 0,
            "a dispatch has one to three sizes, none of them 0");
        for (const runtime::Argument& argument : dispatch.arguments) {
            const auto* buffer = std::get_if<runtime::BufferArgument>(&argument.value);
            require(!buffer || buffer->buffer < plan.buffers.size(), "an argument names a buffer of the plan");
        }
    }
    if (constexpr std::size_t cheap = 16; plan.dispatches.size() > cheap) {
        return;
    }
    for (const runtime::WorkerRequest& request : {runtime::WorkerRequest(runtime::Allocate{0, plan.buffers}),
             runtime::WorkerRequest(runtime::Prepare{0, 0, plan.dispatches})}) {
        require(runtime::decodeRequest(runtime::encodeFrame(request).substr(runtime::frameHeadSize)).has_value(),
            "a worker can read the plan");
    }
    show(kernels::planReport(std::make_shared<const kernels::PlannedLaunch>(planned)));
    show(kernels::planJson(plan));
}

} // namespace

void launches(std::string_view input)
{
    static const Path path = furnishFolder();
    succeeded(kernels::formOf(input));
    const auto launch = kernels::parseLaunchFile(input, path);
    if (!succeeded(launch) || std::ranges::any_of(pathsIn(*launch), leavesScratch)) {
        return;
    }
    const std::string laidOut = kernels::launchText(kernels::parseLaunchText(input).value());
    require(text::parseJson(laidOut).value() == text::parseJson(text::withoutComments(input)).value(),
        "a new layout changes no value", laidOut);
    const std::string emptied = kernels::changedLaunchText(input, text::JsonOut::object());
    require(
        kernels::parseLaunchText(emptied) == text::JsonOut::object(), "a changed text holds the new value", emptied);
    if (const auto planned = kernels::planLaunch(*launch, {}); succeeded(planned)) {
        checkPlan(*planned);
    }
}

void draftedSources(std::string_view input)
{
    const std::string source = kernels::unwrappedSource(std::string(input));
    require(source.size() == input.size(), "unwrapping moves nothing");
    const kernels::KernelReading reading(source, "dense");
    require(!kernels::ScalarGuesser(reading, {4}).guess("rows", {tensor::ElementType::I32}).values.value().empty(),
        "every scalar gets a value");
}

void expressions(std::string_view input)
{
    const std::string_view expression = input.substr(0, input.find(';'));
    ExpressionNames names;
    for (const std::string_view define : split(input.substr(expression.size()), ';')) {
        const std::string_view name(define.begin(), std::ranges::find_if_not(define, isNameCharacter));
        if (!name.empty() && define.substr(name.size()).starts_with('=')) {
            names.emplace(name, define.substr(name.size() + 1));
        }
    }
    const std::set<std::string> used = namesUsedBy(expression, names);
    const auto value = evaluate(expression, names);
    if (!succeeded(value)) {
        return;
    }
    std::erase_if(names, [&](const auto& name) { return !used.contains(name.first); });
    require(evaluate(expression, names) == *value, "a value depends only on the names that it is said to use");
    // Brackets may pass the limit of nesting, and as in C the least number has no literal.
    const std::string difference = "(" + std::string(expression) + ") - " + std::to_string(*value);
    require(evaluate(difference, names).value_or(0) == 0, "brackets change no value");
}

} // namespace ks::fuzz
