#include "core/kernels/verify/expected_output.h"

#include "core/kernels/device/device_session.h"
#include "core/kernels/launch/launch_text.h"
#include "core/os/output_file.h"
#include "core/tensor/degeneracy.h"

#include <cmath>

namespace ks::kernels {
namespace {

std::optional<Text> warningAboutOutput(const runtime::BufferPlan& buffer, std::string_view values)
{
    for (std::size_t at = 0; tensor::isFloat(buffer.type) && at < values.size(); at += tensor::sizeOf(buffer.type)) {
        if (std::isnan(tensor::loadElement(buffer.type, &values[at]))) {
            return Text::tr("%1 holds NaN, which is now expected", buffer.name);
        }
    }
    if (tensor::isDegenerate(buffer.type, values)) {
        return Text::tr("%1 is nearly all one value, so a wrong kernel may give it too", buffer.name);
    }
    return std::nullopt;
}

/// The launch's memory, in the order of its plan's buffers.
std::vector<text::JsonOut*> memoryArgumentsOf(text::JsonOut& launch)
{
    std::vector<text::JsonOut*> memory;
    for (text::JsonOut* argument : argumentsIn(launch)) {
        if (argument->contains("buffer") || argument->contains("tensor") || argument->contains("image")) {
            memory.push_back(argument);
        }
    }
    return memory;
}

/// An `expect` poisons a buffer that has no `init`, which spoils one that is added to or written only in part. This
/// finds those by trying, and says in `launch` that they start as zeros.
Result<bool> findStartThatPasses(DeviceSession& session, PlannedLaunch& launch, const runtime::Plan& before)
{
    KS_TRY(poisoned, runLaunch(session, launch, 0));
    if (poisoned.passed()) {
        return true;
    }
    for (std::size_t index = 0; index < before.buffers.size(); ++index) {
        launch.plan.buffers[index].initial = before.buffers[index].initial;
    }
    return runLaunch(session, launch, 0).map(&VerifiedRun::passed);
}

} // namespace

Result<ExpectingLaunch> expectOutputOf(
    const VerifiedRun& run, const LaunchSource& source, const Path& output, DeviceSession& session)
{
    if (run.overran()) {
        return fail(ErrorKind::Launch, Text::tr("the output is not kept: %1", run.faults().front()), {source.file});
    }
    const runtime::Plan& before = run.launch.plan;
    ExpectingLaunch kept;
    PlannedLaunch expecting = static_cast<const PlannedLaunch&>(run.launch);
    std::vector<std::size_t> outputs;
    for (std::size_t index = 0; index < before.buffers.size(); ++index) {
        runtime::BufferPlan& buffer = expecting.plan.buffers[index];
        if (run.written->counts[index] == 0) {
            continue;
        }
        outputs.push_back(index);
        buffer.expected = {{.kind = runtime::Contents::Kind::Data,
                               .data = std::make_shared<const std::string>(run.ran.buffers[index].bytes)},
            buffer.expected ? buffer.expected->tolerance : tensor::defaultTolerance(buffer.type)};
        if (buffer.initial.kind == runtime::Contents::Kind::Zeros && run.device.type == runtime::DeviceType::Cpu) {
            buffer.initial.kind = runtime::Contents::Kind::Poison;
        }
        if (const auto warning = warningAboutOutput(buffer, run.ran.buffers[index].bytes)) {
            kept.warnings.push_back({Severity::Warning, *warning, {output}});
        }
    }
    if (outputs.empty()) {
        return fail(ErrorKind::Launch, Text::tr("the kernel has written nothing, so there is no output to keep"),
            {source.file});
    }
    const auto passes = findStartThatPasses(session, expecting, before);
    if (!passes) {
        expecting.plan.buffers = before.buffers;
    } else if (!*passes) {
        kept.warnings.push_back({Severity::Warning,
            Text::tr("a second run does not give this output again; it needs a tolerance"), {output}});
    }

    KS_TRY(text, readSource(source.file, source.overrides.edits));
    KS_TRY(launch, parseLaunchText(text));
    movePaths(launch, source.file, output);
    for (const auto& [name, value] : source.overrides.defines) {
        launch["defines"][name] = numberOrText(value);
    }
    KS_CHECK(os::makeFolder(os::resolvedPath(output).parent()));
    os::FreshNames names(output.parent());
    const std::vector<text::JsonOut*> memory = memoryArgumentsOf(launch);
    for (const std::size_t index : outputs) {
        const runtime::BufferPlan& buffer = expecting.plan.buffers[index];
        const Path& file = kept.dataFiles.emplace_back(names.next(output.stem().utf8() + "-" + buffer.name + ".npy"));
        KS_CHECK(saveBuffer(run, index, file));
        text::JsonOut& argument = *memory.at(index);
        if (buffer.initial.kind == runtime::Contents::Kind::Zeros) {
            argument["init"] = {{"fill", 0}};
        }
        setContents(argument["expect"], {{"file", file.fileName()}});
    }
    kept.text = changedLaunchText(text, launch);
    return kept;
}

} // namespace ks::kernels
