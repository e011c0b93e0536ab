#include "core/kernels/capture/unpacking.h"

#include "core/base/strings.h"
#include "core/kernels/capture/launch_writer.h"
#include "core/kernels/capture/source_layout.h"
#include "core/kernels/launch/signature.h"
#include "core/kernels/sources/preprocessor.h"
#include "core/os/output_file.h"
#include "core/runtime/protocol/named_options.h"
#include "core/text/json.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

Result<> saveBelow(const Path& path, std::string_view text)
{
    return os::makeFolder(path.parent()).and_then([&] { return os::saveFile(path, text); });
}

/// An option without a value is a flag. A value becomes a number only if that keeps its spelling.
text::JsonOut optionValueJson(const std::string& value)
{
    if (value.empty()) {
        return true;
    }
    if (const auto number = parseNumber<std::int64_t>(value); number && std::to_string(*number) == value) {
        return *number;
    }
    return value;
}

/// One request of a trace. The source and each option are attributes, so that a miss names the one that differs.
text::JsonOut requestOf(const CapturedBuild& build)
{
    using enum runtime::ProgramBuilt::Step;
    const runtime::ProgramBuilt& record = build.record;
    text::JsonOut attributes{{"source", build.digest.substr(0, 12)}};
    if (record.step == Compile || record.step == Link) {
        attributes["step"] = record.step == Compile ? "compile" : "link";
    }
    for (const auto& [name, value] : runtime::namedOptions(optionsOf(record))) {
        attributes[name] = optionValueJson(value);
    }
    return {{"op_type", build.name}, {"attributes", std::move(attributes)}, {"tensors", text::JsonOut::array()},
        {"opencl_build",
            {{"ms", static_cast<double>(record.durationNs) / 1e6},
                {"from_binary", record.step == Binary && record.overriddenBy.empty()}, {"succeeded", record.succeeded},
                {"device", record.device}, {"options", optionsOf(record)}, {"source", sourceFileOf(build).utf8()}}}};
}

Result<> saveBuildTrace(const Capture& capture)
{
    std::multimap<std::uint64_t, std::string> lines;
    for (const CapturedBuild& build : capture.builds) {
        lines.emplace(build.record.startNs, text::oneLine(requestOf(build)) + "\n");
    }
    os::removeFile(capture.folder / runtime::buildTraceFile);
    return os::saveFile(
        capture.folder / runtime::buildTraceFile, joined(lines, "", [](const auto& line) { return line.second; }));
}

/// Returns the paths of each program's sources, by its number.
Result<std::map<std::size_t, SourcePaths>> saveSources(const Capture& capture, const Task& task)
{
    std::map<std::size_t, SourcePaths> pathsByProgram;
    for (const CapturedBuild& build : capture.builds) {
        if (task.stopped()) {
            return cancelled();
        }
        if (pathsByProgram.contains(build.program)) {
            continue;
        }
        const SourceLayout layout = layoutOf(build);
        for (const auto& [path, text] : layout.texts) {
            if (!os::isNameTaken(capture.folder / path)) {
                KS_CHECK(saveBelow(capture.folder / path, text));
            }
        }
        // An include folder is needed even if it is empty, as "../name.h" is found through it.
        for (const Path& folder : layout.includeFolders) {
            KS_CHECK(os::makeFolder(capture.folder / folder));
        }
        pathsByProgram[build.program] = {layout.sources, layout.includeFolders};
    }
    return pathsByProgram;
}

bool needsTypedefs(const SavedLaunch& saved)
{
    return std::ranges::any_of(saved.inputs.arguments, [](const runtime::SavedArgument& argument) {
        const std::string& type = argument.parameter.type;
        return !type.empty() && !builtInType(type) && !type.starts_with("image") && type != "sampler_t";
    });
}

/// None if the preprocessor is missing or fails: such memory then stays bytes.
Typedefs typedefsOf(const CapturedBuild& build, SourcePaths layout, const Path& folder, const Task& task)
{
    for (std::vector<Path>* paths : {&layout.sources, &layout.includeFolders}) {
        std::ranges::transform(*paths, paths->begin(), [&](const Path& path) { return folder / path; });
    }
    return loadLibrary(layout.sources, layout.includeFolders, {}, {})
        .and_then([&](const KernelLibrary& library) {
            return preprocess(assemble(library, {}, optionsOf(build.record)), {"cl_khr_fp64"}, task);
        })
        .map(typedefsIn)
        .value_or(Typedefs());
}

/// Rewrites the header of a .npy file, which the layer wrote as plain bytes. Headers are padded to one length, so this
/// works in place; a copy would need the disk space twice.
void giveType(const Path& file, const tensor::HostTensor& tensor, std::uint64_t bytes)
{
    const std::string header = tensor::npyHeader(tensor);
    if (!os::isLink(file) && os::stampOf(file).value_or(os::FileStamp()).size == header.size() + bytes) {
        os::overwriteStart(file, header);
    }
}

} // namespace

Result<> unpackCapture(const Capture& capture, Unpacking extent, const Task& task)
{
    KS_CHECK(saveBuildTrace(capture));
    KS_TRY(pathsByProgram, saveSources(capture, task));
    std::map<std::size_t, Typedefs> typedefs;
    for (std::size_t done = 0; const SavedLaunch& saved : capture.saved) {
        if (task.stopped()) {
            return cancelled();
        }
        task.report({Text::tr("Writing launch files"), done++, capture.saved.size()});
        if (extent == Unpacking::Missing && os::isNameTaken(saved.file)) {
            continue;
        }
        const CapturedBuild& build = capture.builds[saved.build];
        const SourcePaths& paths = pathsByProgram.at(build.program);
        if (extent == Unpacking::Whole && needsTypedefs(saved) && !typedefs.contains(build.program)) {
            typedefs[build.program] = typedefsOf(build, paths, capture.folder, task);
        }
        const auto known = typedefs.find(build.program);
        const WrittenLaunch written =
            writeLaunch(saved, build, paths, known != typedefs.end() ? known->second : Typedefs());
        for (std::size_t memory = 0; memory < written.memories.size(); ++memory) {
            for (const runtime::Moment moment : {runtime::Moment::Before, runtime::Moment::After}) {
                giveType(capture.folder / runtime::dataFile(saved.inputs.number, memory, moment),
                    written.memories[memory], saved.inputs.memories[memory].bytes);
            }
        }
        KS_CHECK(saveBelow(saved.file, written.text));
    }
    return {};
}

} // namespace ks::kernels
