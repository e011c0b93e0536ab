#include "core/kernels/launch/launch_file.h"

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/kernels/launch/launch_fields.h"
#include "core/kernels/sources/kernel_library.h"
#include "core/os/relative_path.h"
#include "core/os/sha256.h"
#include "core/text/json_comments.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ks::kernels {
namespace {

Result<Formulas> readSizes(const text::JsonField& field)
{
    KS_TRY(sizes, oneOrList(field, readFormula));
    if (sizes.size() > 3) {
        return field.expected(Text::tr("one to three sizes"));
    }
    return std::move(sizes);
}

Result<> checkRank(const text::JsonField& field, std::size_t given, const StepSpec& step)
{
    if (step.window.empty() && given != 0 && given != step.global.size()) {
        return field.expected(Text::tr("as many sizes as global has (%1)", step.global.size()));
    }
    return {};
}

Result<> readWindow(const text::JsonField& field, StepSpec& step)
{
    for (const char* key : {"global", "offset"}) {
        if (field[key]) {
            return field[key].invalid(Text::tr("cannot go with a window, which sets it"));
        }
    }
    KS_SET(step.window, field["window"].listOf([](const text::JsonField& dimension) -> Result<Formulas> {
        KS_TRY(numbers, oneOrList(dimension, readFormula));
        if (numbers.size() != 3) {
            return dimension.expected(Text::tr("[start, end, step]"));
        }
        return std::move(numbers);
    }));
    if (step.window.empty() || step.window.size() > armcl::maxRank) {
        return field["window"].expected(Text::tr("one to six dimensions"));
    }
    KS_SET(step.collapse, field["collapse"].booleanOr(false));
    return {};
}

Result<> readGrid(const text::JsonField& field, StepSpec& step)
{
    if (field["collapse"]) {
        return field["collapse"].invalid(Text::tr("needs a window"));
    }
    KS_SET(step.global, readSizes(field["global"]));
    if (step.global.empty()) {
        return field["global"].expected(Text::tr("one to three sizes"));
    }
    KS_SET(step.offset, readSizes(field["offset"]));
    return checkRank(field["offset"], step.offset.size(), step);
}

Result<std::vector<std::string>> readChoices(const text::JsonField& field)
{
    constexpr std::size_t maxValuesOfDefine = 65'535;
    KS_TRY(values, oneOrList(field, readDefineValue));
    std::set<std::string> seen;
    std::erase_if(values, [&](const std::string& value) { return !seen.insert(value).second; });
    if (values.empty() || values.size() > maxValuesOfDefine) {
        return field.expected(Text::tr("a list of 1 to %1 values", maxValuesOfDefine));
    }
    return std::move(values);
}

void addWords(const text::Json& value, std::set<std::string>& words)
{
    if (value.is_structured()) {
        std::ranges::for_each(value, [&](const text::Json& each) { addWords(each, words); });
    } else if (value.is_string()) {
        std::string text = value;
        std::ranges::replace_if(text, std::not_fn(isNameCharacter), ' ');
        for (const std::string_view word : split(text, ' ')) {
            words.emplace(word);
        }
    }
}

class LaunchReader {
public:
    explicit LaunchReader(const Path& path)
        : m_launch{path}
        , m_arguments(path.parent())
    {
    }

    Result<LaunchFile> read(const text::JsonField& root)
    {
        KS_CHECK(root.members());
        if (root["version"]) {
            KS_CHECK(root.expectVersion(launchFileVersion));
        }
        KS_CHECK(root.expectObject({"version", "source", "library", "kernel", "options", "include", "defines", "global",
            "local", "offset", "window", "collapse", "args", "sequence", "config_id", "local_from", "work", "tune",
            "reference", "$schema"}));
        KS_CHECK(readProgram(root));
        KS_CHECK(readSteps(root));
        KS_CHECK(readLocal(root));
        KS_CHECK(readWork(root["work"]));
        if (root["tune"]) {
            KS_SET(m_launch.tune, readTune(root["tune"]));
        }
        if (const text::JsonField reference = root["reference"]) {
            m_launch.reference = pythonFunctionNamed(reference.string().value_or(""), m_launch.path.parent());
            if (!m_launch.reference) {
                return reference.expected(Text::of("FILE.py:FUNCTION"));
            }
        }
        return std::move(m_launch);
    }

private:
    Result<Path> readPath(const text::JsonField& field) const
    {
        KS_TRY(text, field.string());
        return os::pathBeside(m_launch.path.parent(), text);
    }

    Result<> readProgram(const text::JsonField& root)
    {
        const auto path = [this](const text::JsonField& field) { return readPath(field); };
        KS_SET(m_launch.sources, oneOrList(root["source"], path));
        if (root["library"] && root["source"]) {
            return root["library"].invalid(Text::tr("stands in place of source; give one of them"));
        }
        if (root["library"]) {
            KS_SET(m_launch.library, readPath(root["library"]));
        } else if (m_launch.sources.empty()) {
            return root["source"].expected(Text::tr("a file, or a list of files"));
        }
        KS_SET(m_launch.includeFolders, oneOrList(root["include"], path));
        KS_TRY(options, root["options"].stringOr(""));
        m_launch.options = runtime::takeIncludeFolders(options, m_launch.path.parent(), m_launch.includeFolders);
        KS_TRY(defines, root["defines"].members());
        for (const auto& [name, field] : defines) {
            KS_CHECK(checkDefineName(name, field));
            KS_SET(m_launch.defines[name], readDefineValue(field));
        }
        return {};
    }

    Result<StepSpec> readStep(const text::JsonField& field)
    {
        StepSpec step;
        KS_SET(step.kernel, field["kernel"].string());
        if (field["window"]) {
            KS_CHECK(readWindow(field, step));
        } else {
            KS_CHECK(readGrid(field, step));
        }
        KS_SET(step.arguments, m_arguments.read(field["args"]));
        return step;
    }

    Result<StepSpec> readStepOfSequence(const text::JsonField& field)
    {
        KS_CHECK(field.expectObject({"kernel", "global", "local", "offset", "window", "collapse", "args"}));
        KS_TRY(step, readStep(field));
        if (field["local"]) {
            KS_SET(step.local, readSizes(field["local"]));
            KS_CHECK(checkRank(field["local"], step.local->size(), step));
        }
        return std::move(step);
    }

    Result<> readSteps(const text::JsonField& root)
    {
        const text::JsonField sequence = root["sequence"];
        std::string written = sequence ? text::oneLine(sequence.json()) : "";
        for (const char* key : {"kernel", "global", "offset", "window", "collapse", "args"}) {
            if (!root[key]) {
                continue;
            }
            if (sequence) {
                return root[key].invalid(Text::tr("belongs inside each kernel of the sequence"));
            }
            written += key + text::oneLine(root[key].json());
        }
        m_launch.stepsDigest = os::sha256(written);
        if (!sequence) {
            KS_SET(m_launch.steps.emplace_back(), readStep(root));
            return {};
        }
        KS_SET(m_launch.steps,
            sequence.listOf([this](const text::JsonField& field) { return readStepOfSequence(field); }));
        if (m_launch.steps.empty()) {
            return sequence.expected(Text::tr("at least one kernel"));
        }
        return {};
    }

    /// A local size for every kernel of the launch that has none of its own.
    Result<Formulas> readSharedLocal(const text::JsonField& field) const
    {
        KS_TRY(sizes, readSizes(field));
        for (const StepSpec& step : m_launch.steps) {
            if (!step.local) {
                KS_CHECK(checkRank(field, sizes.size(), step));
            }
        }
        return std::move(sizes);
    }

    Result<> readLocal(const text::JsonField& root)
    {
        KS_SET(m_launch.local, readSharedLocal(root["local"]));
        KS_SET(m_launch.configId, root["config_id"].stringOr(""));
        if (const text::JsonField from = root["local_from"]) {
            if (root["local"] || m_launch.configId.empty()) {
                return from.invalid(Text::tr("stands in place of local, and needs a config_id"));
            }
            KS_SET(m_launch.localFrom, readPath(from));
        }
        return {};
    }

    Result<> readWork(const text::JsonField& field)
    {
        if (field) {
            KS_CHECK(field.expectObject({"operations", "bytes"}));
            KS_SET(m_launch.operations, readFormula(field["operations"]));
        }
        if (field["bytes"]) {
            KS_SET(m_launch.bytesMoved, readFormula(field["bytes"]));
        }
        return {};
    }

    Result<TuneSpec> readTune(const text::JsonField& field) const
    {
        KS_CHECK(field.expectObject({"defines", "local", "constraints", "atol", "rtol"}));
        TuneSpec tune;
        KS_TRY(defines, field["defines"].members());
        for (const auto& [name, values] : defines) {
            KS_CHECK(checkDefineName(name, values));
            KS_SET(tune.defines[name], readChoices(values));
        }
        const text::JsonField local = field["local"];
        if (local && std::ranges::all_of(m_launch.steps, [](const StepSpec& step) { return step.local.has_value(); })) {
            return local.invalid(Text::tr("has no effect, as every kernel of the sequence has its own local size"));
        }
        if (local.isString()) {
            KS_SET(tune.local, local.oneOf<armcl::TunerMode>(armcl::tunerModeNames));
        } else if (local) {
            KS_TRY(sizes, local.listOf([this](const text::JsonField& each) { return readSharedLocal(each); }));
            if (sizes.empty()) {
                return local.expected(Text::tr("at least one local size"));
            }
            tune.local = std::move(sizes);
        }
        KS_SET(tune.constraints, oneOrList(field["constraints"], readFormula));
        KS_SET(tune.absoluteTolerance, readTolerance(field["atol"]));
        KS_SET(tune.relativeTolerance, readTolerance(field["rtol"]));
        return tune;
    }

    LaunchFile m_launch;
    ArgumentReader m_arguments;
};

} // namespace

tensor::Tolerance TuneSpec::toleranceFor(tensor::ElementType type) const
{
    const tensor::Tolerance usual = tensor::defaultTolerance(type);
    return {absoluteTolerance.value_or(usual.absolute), relativeTolerance.value_or(usual.relative)};
}

Formulas formulasOf(const ArgumentSpec& argument)
{
    Formulas all{argument.byteOffset.value_or(Formula())};
    const auto add = [&](const Formulas& more) { all.insert(all.end(), more.begin(), more.end()); };
    if (const auto* scalar = std::get_if<ScalarSpec>(&argument.value)) {
        add(scalar->lanes);
    } else if (const auto* whole = std::get_if<StructSpec>(&argument.value)) {
        for (const ScalarSpec& field : whole->fields) {
            add(field.lanes);
        }
    } else if (const auto* memory = std::get_if<MemorySpec>(&argument.value)) {
        for (const ContentsSpec& contents :
            {memory->init.value_or(ContentsSpec()), memory->expect.value_or(ExpectSpec()).values}) {
            add({contents.value});
            add(contents.shape);
        }
        std::visit(Overloaded{[&](const BufferForm& form) { add({form.count.value_or(Formula())}); },
                       [&](const TensorForm& form) {
                           add(form.shape);
                           add(form.padding);
                       },
                       [&](const ImageForm& form) { add(form.sizes); }},
            memory->form);
    }
    return all;
}

std::string LaunchFile::kernelNames() const
{
    return joined(steps, " + ", [](const StepSpec& step) { return step.kernel; });
}

Result<LaunchFile> parseLaunchFile(std::string_view text, const Path& path)
{
    const std::string bare = text::withoutComments(text);
    KS_TRY(json, inFile(text::parseJson(bare), path));
    if (text::JsonField(json)["kind"].string().value_or("") == "attempt") {
        return badInput(
            Text::tr("this is an A/B comparison from a kernel's history, and no launch; that history shows it"),
            {path});
    }
    if (const auto key = text::repeatedKeyIn(bare)) {
        return badInput(Text::tr("the key %1 is given twice in one object", *key), {path});
    }
    KS_TRY(launch, inFile(LaunchReader(path).read(text::JsonField(json)), path));
    json.erase("tune");
    addWords(json, launch.words);
    launch.text = text;
    return std::move(launch);
}

Result<LaunchFile> readLaunchFile(const Path& path, const Edits& edits)
{
    KS_TRY(text, readSource(path, edits));
    if (isKernelSource(path) && !text::parseJson(text::withoutComments(text))) {
        return badInput(
            Text::tr("this is a source, and a launch file is needed, with the kernel's sizes and arguments"), {path});
    }
    return parseLaunchFile(text, path);
}

} // namespace ks::kernels
