#include "core/artifacts/package/op_package.h"

#include "core/artifacts/pack/pack_descriptor.h"
#include "core/artifacts/package/simplified_key.h"
#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/os/sha256.h"
#include "core/text/archive.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

std::string textOf(const text::Json& object, std::string_view key)
{
    return text::asString(text::member(object, key)).value_or("");
}

/// Old indexes have one string where new ones have a list.
std::vector<std::string> textsOf(const text::Json* value)
{
    std::vector<std::string> texts;
    for (const text::Json& element : value && value->is_string() ? std::span(value, 1) : text::asList(value)) {
        texts.push_back(text::asString(&element).value_or(""));
    }
    return texts;
}

std::vector<std::string> commaList(const std::string& text)
{
    const auto parts = text.empty() ? std::vector<std::string_view>() : split(text, ',');
    return {parts.begin(), parts.end()};
}

KeyParameter::Formats formatRuleNamed(const std::string& name)
{
    if (name == "static_nd_agnostic" || name == "FormatAgnostic") {
        return KeyParameter::Formats::AnyAsNd;
    }
    if (name == "nd_agnostic" || name == "FormatDefault") {
        return KeyParameter::Formats::PlainAsNd;
    }
    return KeyParameter::Formats::Fixed;
}

/// Takes the spellings of both kinds of index.
KeyParameter parameterOf(const text::Json& json)
{
    const text::Json& first = json.is_array() && !json.empty() ? json.front() : json;
    const bool isPlaceholder = !text::member(first, "paramType") && !text::member(first, "dtype");
    return {
        .optional = textOf(first, "paramType") == "optional" || isPlaceholder,
        .list = json.is_array(),
        .byWidth = textOf(first, "dtypeMode") == "bit" || textOf(first, "dtype_match_mode") == "DtypeByte",
        .formats = formatRuleNamed(textOf(first, "formatMode") + textOf(first, "format_match_mode")),
    };
}

bool isChipName(const std::string& name)
{
    return !leadingDigits(after(name, "ascend").value_or("")).empty() && name.starts_with("ascend");
}

/// An index lies in `config/<chip>`, or one folder below it. One that was copied away names the chip in its paths.
std::string chipOfIndex(const Path& index, const std::string& binary)
{
    const Path folder = os::resolvedPath(index).parent();
    const auto chipAmongFolders = [&](const auto& isChip) {
        const Path& found = isChip(folder) ? folder : folder.parent();
        return isChip(found) ? found.fileName().utf8() : "";
    };
    const auto isNamedAsChip = [](const Path& each) { return isChipName(each.fileName().utf8()); };
    const auto liesInConfig = [](const Path& each) { return each.parent().fileName() == "config"; };
    if (std::string chip =
            chipAmongFolders([&](const Path& each) { return liesInConfig(each) && isNamedAsChip(each); });
        !chip.empty()) {
        return chip;
    }
    if (std::string top = binary.substr(0, binary.find('/')); isChipName(top) && top != binary) {
        return top;
    }
    return chipAmongFolders([&](const Path& each) { return liesInConfig(each) || isNamedAsChip(each); });
}

/// The path of the first binary that an index lists.
std::string firstBinaryIn(const text::Json& json)
{
    for (const text::Json& binary : text::asList(text::member(json, "binList"))) {
        return text::asString(text::member(text::member(binary, "binInfo"), "jsonFilePath")).value_or("");
    }
    for (const text::Json& op : json) {
        for (const text::Json& binary : text::asList(text::member(op, "binaryList"))) {
            return textOf(binary, "binPath");
        }
    }
    return "";
}

void addKey(PackagedOperator& op, const std::string& key, const std::string& path)
{
    if (op.knownKeysAndPaths.emplace(key, path).second) {
        op.binariesByKey[key].push_back(path);
    }
}

void addSummary(PackagedOperator& op, const text::Json& json, const Path& path)
{
    const text::Json* params = text::member(json, "params");
    op.keyMode = text::asInteger(text::member(json, "simplifiedKeyMode")).value_or(0);
    op.placeholders = textOf(json, "optionalInputMode") == "gen_placeholder";
    op.index = path;
    if (params) {
        op.inputs.clear();
        op.outputs.clear();
        op.attributes.clear();
        std::ranges::transform(
            text::asList(text::member(params, "inputs")), std::back_inserter(op.inputs), parameterOf);
        std::ranges::transform(
            text::asList(text::member(params, "outputs")), std::back_inserter(op.outputs), parameterOf);
        for (const text::Json& attribute : text::asList(text::member(params, "attrs"))) {
            op.attributes.push_back(textOf(attribute, "mode") == "null" ? "" : textOf(attribute, "name"));
        }
    }
    for (const text::Json& binary : text::asList(text::member(json, "binaryList"))) {
        for (const std::string& key : textsOf(text::member(binary, "simplifiedKey"))) {
            addKey(op, key, textOf(binary, "binPath"));
        }
    }
}

BinarySlot slotOf(const text::Json& json)
{
    BinarySlot slot{parameterOf(json), tensorsFromSupportInfo(text::Json::array({json}))};
    std::ranges::transform(
        textsOf(text::member(json, "dtypeForBinQuery")), std::back_inserter(slot.otherTypes), tensor::DataType::named);
    std::ranges::transform(
        textsOf(text::member(json, "formatForBinQuery")), std::back_inserter(slot.otherFormats), tensor::Format::named);
    return slot;
}

void addBinary(ChipIndex& chip, const text::Json& json, const Path& index)
{
    const Path described = text::asString(text::member(text::member(json, "binInfo"), "jsonFilePath")).value_or("");
    const std::string deterministic = textOf(json, "deterministic");
    PrebuiltBinary binary{.path = described.withExtension(".o").utf8(),
        .modes = commaList(textOf(json, "implMode")),
        .deterministic =
            deterministic == "true" || deterministic == "false" ? std::optional(deterministic == "true") : std::nullopt,
        .placeholders = textOf(json, "optionalInputMode") == "gen_placeholder",
        .staticKeys = commaList(textOf(json, "staticKey")),
        .descriptor = descriptorFromSupportInfo(json, described.fileName().utf8()),
        .index = index,
        .int64Mode = json.is_object() && json.value("int64Mode", text::Json()) == true};
    std::ranges::transform(text::asList(text::member(json, "inputs")), std::back_inserter(binary.inputs), slotOf);
    std::ranges::transform(text::asList(text::member(json, "outputs")), std::back_inserter(binary.outputs), slotOf);
    for (const text::Json& attribute : text::asList(text::member(json, "attrs"))) {
        const text::Json* value = text::member(attribute, "value");
        binary.attributes.push_back({textOf(attribute, "name"), textOf(attribute, "dtype"),
            value ? descriptor::valueFromJson(*value).value_or(descriptor::Value()) : descriptor::Value()});
    }

    PackagedOperator& op = chip.operators[binary.descriptor.opType];
    if (op.inputs.empty() && op.outputs.empty()) {
        op.keyMode = text::asInteger(text::member(json, "simplifiedKeyMode")).value_or(op.keyMode);
        op.placeholders = binary.placeholders;
        std::ranges::transform(binary.inputs, std::back_inserter(op.inputs), &BinarySlot::parameter);
        std::ranges::transform(binary.outputs, std::back_inserter(op.outputs), &BinarySlot::parameter);
        for (const BinaryAttribute& attribute : binary.attributes) {
            op.attributes.push_back(attribute.value.isNull() ? "" : attribute.name);
        }
    }
    for (const std::string& key : textsOf(text::member(json, "simplifiedKey"))) {
        addKey(op, key, binary.path);
        if (!key.empty()) {
            binary.hasSimplifiedKey = true;
        }
    }
    if (op.indexByRowDigest.try_emplace(os::sha256(text::oneLine(json)), index).first->second == index) {
        op.binaries.push_back(std::move(binary));
    }
}

/// The operators' own indexes lie beside the summary, or one folder below it.
Result<> addFolder(OpPackage& package, const Path& folder, bool nearSummary, const Task& task)
{
    KS_TRY(listing, os::listFolder(folder, task));
    const bool hasSummary = std::ranges::binary_search(listing.files, "binary_info_config.json");
    for (const std::string& name : listing.files) {
        if (name.ends_with(".json") && (hasSummary || nearSummary || folder.parent().fileName() == "config")) {
            task.report({Text::tr("Reading indexes")});
            const auto json = text::readJsonFile(folder / name);
            if (!json && name == "binary_info_config.json") {
                return Failure(json.error());
            }
            if (json) {
                addIndex(package, *json, folder / name);
            }
        }
    }
    for (const std::string& name : listing.folders) {
        KS_CHECK(addFolder(package, folder / name, hasSummary, task));
    }
    return {};
}

} // namespace

bool isPackageIndex(const text::Json& json)
{
    return text::member(json, "binList")
        || (json.is_object() && !json.empty() && text::member(json.front(), "binaryList"));
}

void addIndex(OpPackage& package, const text::Json& json, const Path& path)
{
    if (!json.is_object()) {
        return;
    }
    const std::string name = chipOfIndex(path, firstBinaryIn(json));
    for (const text::Json& binary : text::asList(text::member(json, "binList"))) {
        addBinary(package.chips[name], binary, path);
    }
    for (const auto& item : json.items()) {
        if (text::member(item.value(), "binaryList")) {
            addSummary(package.chips[name].operators[item.key()], item.value(), path);
        }
    }
}

Result<OpPackage> readOpPackage(const Path& path, const Task& task)
{
    KS_TRY(reached, text::reachThroughSoundArchive(path, task));
    OpPackage package;
    if (os::isFolder(path)) {
        KS_CHECK(addFolder(package, reached.path, false, task));
    } else {
        KS_TRY(json, text::readJsonFile(path));
        addIndex(package, json, path);
    }
    if (package.chips.empty()) {
        return badInput(
            Text::tr("this is no op package: it has no binary_info_config.json and no operator's index"), {path});
    }
    return package;
}

std::vector<descriptor::Entry> entriesOf(const OpPackage& package)
{
    std::vector<descriptor::Entry> entries;
    for (const auto& [name, chip] : package.chips) {
        std::ranges::move(entriesOf(chip), std::back_inserter(entries));
    }
    return entries;
}

std::vector<descriptor::Entry> entriesOf(const ChipIndex& chip)
{
    std::vector<descriptor::Entry> entries;
    for (const auto& [type, op] : chip.operators) {
        for (const PrebuiltBinary& binary : op.binaries) {
            entries.push_back({binary.descriptor, Path(binary.path).stem().utf8(), {binary.index}});
        }
        std::set<std::string_view> listed;
        for (const auto& [key, paths] : op.binariesByKey) {
            const auto parsed = op.binaries.empty() ? parseSimplifiedKey(key, op) : std::nullopt;
            if (parsed && listed.insert(paths.front()).second) {
                entries.push_back({descriptorOf(*parsed), Path(paths.front()).stem().utf8(), {op.index}});
                entries.back().descriptor.unrecorded = {.attributes = true, .constants = true, .absentInputs = true};
            }
        }
    }
    return entries;
}

} // namespace ks::artifacts
