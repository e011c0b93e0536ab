#include "core/documents/tuning_outputs.h"

#include "core/documents/output_guard.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/os/output_file.h"
#include "core/text/json_comments.h"
#include "core/text/saved_header.h"

#include <set>

namespace ks::documents {
namespace {

Result<> prepareT4(const Path& output, const std::vector<Path>& inputs)
{
    KS_CHECK(kernels::checkTuningOutput(output));
    if (text::savedKindOf(output) == "tuning") {
        return fail(ErrorKind::Usage, Text::tr("holds the results themselves; choose another name"), {output});
    }
    KS_CHECK(checkOutput(output, OutputKind::T4, inputs));
    return os::makeFolder(os::resolvedPath(output).parent());
}

/// The launch itself may be written over, and so may an earlier copy of it.
Result<> checkAppliedLaunch(
    const Path& output, const Path& launchPath, const kernels::Edits& edits, const std::vector<Path>& inputs)
{
    // A remote launch has no folder that could be written to, so its copy names its files in full.
    if (launchPath.host().empty() && os::resolvedPath(output).parent() != os::resolvedPath(launchPath).parent()) {
        return fail(ErrorKind::Usage, Text::tr("must lie in the launch's folder, where its paths start"), {output});
    }
    KS_CHECK(text::checkNotNewer(output, "", kernels::launchFileVersion));
    if (os::isSameFile(output, launchPath)) {
        return {};
    }
    KS_CHECK(checkOutput(output, OutputKind::Launch, inputs));
    KS_TRY(launch, kernels::readLaunchFile(launchPath, edits));
    if (os::stampOf(output).value_or(os::FileStamp()).size == 0) {
        return {};
    }
    const auto earlier = kernels::readLaunchFile(output, {});
    // A copy in another folder names its sources as the launch does.
    if (!earlier || earlier->kernelNames() != launch.kernelNames()
        || !std::ranges::equal(earlier->sources, launch.sources, {}, &Path::fileName, &Path::fileName)) {
        return fail(ErrorKind::Usage,
            Text::tr(
                "exists and is not a launch of %1 from the same source; choose another name", launch.kernelNames()),
            {output});
    }
    const std::string comments = text::commentsOf(earlier->text);
    if (!comments.empty() && comments != text::commentsOf(launch.text)) {
        return fail(
            ErrorKind::Usage, Text::tr("has comments of its own, which would be lost; choose another name"), {output});
    }
    return {};
}

} // namespace

Result<> checkOutputsDiffer(const std::vector<Path>& outputs)
{
    std::set<Path> taken;
    for (const Path& output : outputs) {
        if (!taken.insert(os::resolvedPath(output)).second) {
            return fail(ErrorKind::Usage, Text::tr("is named for two outputs; choose another name"), {output});
        }
    }
    return {};
}

std::vector<Path> TuningOutputs::all() const
{
    std::vector<Path> named;
    for (const auto& output : {results, t4, appliedLaunch, tunerFile}) {
        if (output) {
            named.push_back(*output);
        }
    }
    return named;
}

Result<> prepareTuningOutputs(
    const TuningOutputs& outputs, const Path& launch, const kernels::Edits& edits, const std::vector<Path>& inputs)
{
    KS_CHECK(checkOutputsDiffer(outputs.all()));
    if (outputs.results) {
        KS_CHECK(os::checkNotAnInput(*outputs.results, inputs));
    }
    if (outputs.t4) {
        KS_CHECK(prepareT4(*outputs.t4, inputs));
    }
    // A tuner file only gets a row, so it may be the one that the launch takes its local size from.
    if (outputs.tunerFile && !isEarlierOutput(*outputs.tunerFile, OutputKind::TunerTable)) {
        KS_CHECK(checkOutput(*outputs.tunerFile, OutputKind::TunerTable, inputs));
    }
    if (outputs.appliedLaunch) {
        return checkAppliedLaunch(*outputs.appliedLaunch, launch, edits, inputs);
    }
    return {};
}

} // namespace ks::documents
