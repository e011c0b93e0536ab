#include "core/kernels/tuning/interchange/t1.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/tuning/interchange/t1_arguments.h"
#include "core/kernels/tuning/space.h"
#include "core/os/output_file.h"
#include "core/os/relative_path.h"
#include "core/os/sha256.h"
#include "core/os/user_folders.h"
#include "core/runtime/protocol/build_options.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

/// The first that passes the conditions, with the parameters' own defaults if those do.
Result<Defines> firstConfiguration(const text::JsonField& root, const T1Space& space, const Task& task)
{
    LaunchFile launch{.steps = {{}}, .tune = space.tune};
    for (const text::JsonField& parameter :
        root["ConfigurationSpace"]["TuningParameters"].list().value_or(std::vector<text::JsonField>())) {
        const std::string name = *parameter["Name"].string();
        if (parameter["Default"]
            && std::ranges::count(space.tune.defines.at(name), text::oneLine(parameter["Default"].json())) > 0) {
            launch.defines[name] = text::oneLine(parameter["Default"].json());
        }
    }
    KS_TRY(all, TuningSpace::of(launch, {}, task));
    if (all.lattice().points.empty()) {
        return root["ConfigurationSpace"]["Conditions"].invalid(Text::tr("no configuration passes them"));
    }
    return all.find(all.untuned()) ? all.untuned().defines : all.at(all.lattice().points.front()).defines;
}

Result<> addT1Sizes(text::JsonOut& launch, const text::JsonField& kernel, const T1Space& space)
{
    const bool countsGroups = lowered(kernel["GlobalSizeType"].string().value_or("")) == "cuda";
    std::vector<std::string> global;
    std::vector<std::string> local;
    for (const char* axis : {"X", "Y", "Z"}) {
        for (const auto& [key, sizes] : {std::pair("GlobalSize", &global), std::pair("LocalSize", &local)}) {
            sizes->emplace_back("1");
            if (kernel[key][axis] || sizes->size() == 1) {
                KS_SET(sizes->back(), space.formulaOf(kernel[key][axis], PythonUse::Size));
            }
        }
        if (countsGroups && local.back() != "1") {
            global.back() = "(" + global.back() + ") * (" + local.back() + ")";
        }
    }
    while (global.size() > 1 && global.back() == "1" && local.back() == "1") {
        global.pop_back();
        local.pop_back();
    }
    std::ranges::transform(global, std::back_inserter(launch["global"]), numberOrText);
    std::ranges::transform(local, std::back_inserter(launch["local"]), numberOrText);
    return {};
}

/// A file that has these very bytes serves again, so that importing twice leaves one copy.
Result<Path> saveT1Data(const Path& place, const std::string& name, const std::string& bytes)
{
    const std::string wanted = os::safeFileName(place.stem().utf8() + "-" + name + ".npy");
    if (os::readFile(place.parent() / wanted, bytes.size()) == bytes) {
        return place.parent() / wanted;
    }
    Path file = os::FreshNames(place.parent()).next(wanted);
    KS_CHECK(os::makeFolder(os::resolvedPath(place).parent()));
    KS_CHECK(os::saveFile(file, bytes));
    return file;
}

Result<T1Launch> convertT1(const text::JsonField& root, const T1Request& request, const Task& task)
{
    const text::JsonField kernel = root["KernelSpecification"];
    KS_TRY(language, kernel["Language"].string());
    if (lowered(language) != "opencl") {
        return kernel["Language"].invalid(Text::tr(
            "this problem is in %1, and only OpenCL can be launched; tune --dry-run counts its space", language));
    }
    KS_TRY(space, readT1Space(root));
    KS_TRY(name, kernel["KernelName"].string());
    KS_TRY(source, kernel["KernelFile"].string());
    KS_TRY(options, kernel["CompilerOptions"].listOf(&text::JsonField::string));
    KS_TRY(defines, firstConfiguration(root, space, task));

    const Path file = os::resolvedPath(request.file);
    T1Launch made{.place = request.output.value_or(os::userDataFolder() / "problems"
                      / os::sha256(file.utf8()).substr(0, 12) / file.fileName().withExtension(".json"))};
    const auto spelled = [&](const Path& path) {
        return request.output ? os::pathFrom(made.place, path) : os::resolvedPath(path).utf8();
    };
    text::JsonOut launch{{"version", launchFileVersion}, {"source", spelled(file.parent() / source)}, {"kernel", name}};
    std::vector<Path> folders;
    if (const std::string others = runtime::takeIncludeFolders(joined(options, " "), file.parent(), folders);
        !trimmed(others).empty()) {
        launch["options"] = trimmed(others);
    }
    for (const Path& folder : folders) {
        launch["include"].push_back(spelled(folder));
    }
    for (const auto& [define, value] : defines) {
        launch["defines"][define] = numberOrText(value);
    }
    KS_CHECK(addT1Sizes(launch, kernel, space));
    KS_TRY(arguments, readT1Arguments(kernel, space, file.parent(), task));
    for (text::JsonOut& argument : arguments.list) {
        for (const char* key : {"init", "expect"}) {
            if (argument.contains(key) && argument[key].contains("file")) {
                const std::string data = argument[key]["file"];
                KS_TRY(saved, saveT1Data(made.place, data, arguments.dataFiles.at(data)));
                argument[key]["file"] = spelled(saved);
            }
        }
    }
    launch["args"] = std::move(arguments.list);
    launch["tune"] = text::JsonOut::object();
    for (const auto& [define, values] : space.tune.defines) {
        std::ranges::transform(values, std::back_inserter(launch["tune"]["defines"][define]), numberOrText);
    }
    for (const Formula& constraint : space.tune.constraints) {
        launch["tune"]["constraints"].push_back(constraint.text);
    }
    made.text = launchText(launch);
    KS_CHECK(parseLaunchFile(made.text, {}));
    made.notes = std::move(arguments.notes);
    if (!os::exists(file.parent() / source)) {
        made.notes.push_back({Severity::Warning, Text::tr("its kernel file %1 is missing", source), {request.file}});
    }
    if (root["Budget"]) {
        made.notes.push_back(
            {Severity::Note, Text::tr("a launch keeps no Budget; give the tuning a limit of its own"), {request.file}});
    }
    return made;
}

} // namespace

Result<T1Launch> launchOfT1(const T1Request& request, const Task& task)
{
    KS_TRY(json, text::readJsonFile(request.file));
    return inFile(convertT1(text::JsonField(json), request, task), request.file);
}

Result<T1Launch> savedLaunchOfT1(const Path& file, const Task& task)
{
    KS_TRY(made, launchOfT1({file}, task));
    // The user may have saved changes to an earlier one, which must be neither replaced nor taken for the problem.
    const Path wanted = made.place;
    for (int number = 2; os::exists(made.place) && os::readFile(made.place, made.text.size()) != made.text; ++number) {
        made.place = wanted.parent() / std::to_string(number) / wanted.fileName();
    }
    if (!os::exists(made.place)) {
        KS_CHECK(os::makeFolder(made.place.parent()));
        KS_CHECK(os::saveFile(made.place, made.text));
    }
    return std::move(made);
}

Result<SpacePreview> previewT1(const Path& file, const Shard& shard, const Task& task)
{
    KS_TRY(json, text::readJsonFile(file));
    const text::JsonField root(json);
    KS_TRY(space, inFile(readT1Space(root), file));
    const LaunchFile launch{
        .path = file, .steps = {{root["KernelSpecification"]["KernelName"].string().value_or("")}}, .tune = space.tune};
    return previewSpaceOf(launch, {}, shard, task);
}

} // namespace ks::kernels
