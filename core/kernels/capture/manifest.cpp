#include "core/kernels/capture/manifest.h"

#include "core/base/strings.h"
#include "core/os/output_file.h"
#include "core/text/json_field.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

Result<runtime::LiveOverride> readLiveOverride(const text::JsonField& field)
{
    runtime::LiveOverride read;
    KS_SET(read.kernels, field["kernels"].listOf(&text::JsonField::string));
    KS_SET(read.file, field["file"].string());
    if (field["replaces"]) {
        KS_TRY(digits, field["replaces"].string());
        read.replaces = parseNumber<std::uint64_t>(digits);
    }
    KS_SET(read.options, field["options"].stringOr(""));
    return read;
}

Result<runtime::SizeRule> readSizeRule(const text::JsonField& field)
{
    runtime::SizeRule rule{.source = parseNumber<std::uint64_t>(field["source"].string().value_or(""))};
    KS_SET(rule.kernel, field["kernel"].string());
    KS_SET(rule.global, field["global"].listOf(&text::JsonField::string));
    if (field["local"]) {
        KS_SET(rule.local, field["local"].listOf(&text::JsonField::string));
    }
    return rule;
}

Result<CaptureManifest> manifestFrom(const text::JsonField& root)
{
    KS_CHECK(root.expectVersion(captureFileVersion));
    CaptureManifest manifest;
    KS_SET(manifest.command, root["command"].listOf(&text::JsonField::string));
    KS_SET(manifest.workingFolder, root["folder"].string());
    KS_SET(manifest.started, root["started"].string());
    KS_SET(manifest.settings.budgetBytes, root["budget_bytes"].unsignedInteger());
    KS_SET(manifest.settings.chosen,
        root["chosen"].listOf([](const text::JsonField& field) { return field.string().and_then(parseLaunchChoice); }));
    KS_SET(manifest.settings.overrides, root["overrides"].listOf(readLiveOverride));
    KS_SET(manifest.settings.refusesBinaries, root["refuse_binaries"].boolean());
    KS_SET(manifest.settings.sizeRules, root["sizes"].listOf(readSizeRule));
    if (root["wall_ns"]) {
        KS_SET(manifest.wallNs, root["wall_ns"].unsignedInteger());
    }
    if (root["status"]) {
        KS_TRY(status, root["status"].unsignedInteger());
        KS_TRY(bySignal, root["by_signal"].boolean());
        manifest.end = {static_cast<std::uint8_t>(status), bySignal};
    }
    KS_SET(manifest.journalError, root["journal_error"].string());
    KS_SET(manifest.unpacked, root["unpacked"].boolean());
    if (const text::JsonField loader = root["loader"]) {
        LoaderSwap& swap = manifest.loaderSwap.emplace();
        KS_SET(swap.own, loader["own"].string());
        KS_SET(swap.replacement, loader["replacement"].string());
    }
    KS_TRY(frameworks,
        root["record"].listOf([](const text::JsonField& field) { return field.oneOf<Framework>(frameworkKeys); }));
    manifest.frameworks.insert(frameworks.begin(), frameworks.end());
    KS_TRY(settings, root["environment"].listOf(&text::JsonField::string));
    for (const std::string& setting : settings) {
        manifest.environment[setting.substr(0, setting.find('='))] = after(setting, "=").value_or("");
    }
    return manifest;
}

} // namespace

bool isCaptureFolder(const Path& folder)
{
    return os::stampOf(folder / runtime::manifestFile) && os::isFolder(folder / runtime::journalFolder);
}

Result<CaptureManifest> loadManifest(const Path& folder)
{
    if (!isCaptureFolder(folder)) {
        return badInput(
            Text::tr("is not a capture, which has %1 and the folder %2", runtime::manifestFile, runtime::journalFolder),
            {folder});
    }
    KS_TRY(json, text::readJsonFile(folder / runtime::manifestFile));
    return inFile(manifestFrom(text::JsonField(json)), folder / runtime::manifestFile);
}

Result<> saveManifest(const CaptureManifest& manifest, const Path& folder)
{
    text::JsonOut chosen = text::JsonOut::array();
    std::ranges::transform(manifest.settings.chosen, std::back_inserter(chosen), choiceText);
    text::JsonOut overrides = text::JsonOut::array();
    for (const runtime::LiveOverride& each : manifest.settings.overrides) {
        overrides.push_back({{"kernels", each.kernels}, {"file", each.file}, {"options", each.options}});
        if (each.replaces) {
            // As text, since a double cannot hold it.
            overrides.back()["replaces"] = std::to_string(*each.replaces);
        }
    }
    text::JsonOut sizes = text::JsonOut::array();
    for (const runtime::SizeRule& rule : manifest.settings.sizeRules) {
        sizes.push_back(
            {{"kernel", rule.kernel}, {"source", text::textOrNull(rule.source ? std::to_string(*rule.source) : "")},
                {"global", rule.global}, {"local", text::valueOrNull(rule.local)}});
    }
    text::JsonOut loader;
    if (const auto& swap = manifest.loaderSwap) {
        loader = {{"own", swap->own.utf8()}, {"replacement", swap->replacement.utf8()}};
    }
    text::JsonOut frameworks = text::JsonOut::array();
    std::ranges::transform(manifest.frameworks, std::back_inserter(frameworks),
        [](Framework each) { return nameAt(each, frameworkKeys); });
    text::JsonOut settings = text::JsonOut::array();
    std::ranges::transform(manifest.environment, std::back_inserter(settings),
        [](const auto& each) { return each.first + "=" + each.second; });
    return os::saveFile(folder / runtime::manifestFile,
        text::indented({{"version", captureFileVersion}, {"kind", "capture"}, {"command", manifest.command},
            {"folder", manifest.workingFolder.utf8()}, {"started", manifest.started},
            {"budget_bytes", manifest.settings.budgetBytes}, {"chosen", chosen}, {"overrides", overrides},
            {"refuse_binaries", manifest.settings.refusesBinaries},
            {"status", manifest.end ? text::JsonOut(manifest.end->status) : text::JsonOut()},
            {"by_signal", manifest.end && manifest.end->bySignal}, {"journal_error", manifest.journalError},
            {"unpacked", manifest.unpacked}, {"loader", loader}, {"sizes", sizes},
            {"wall_ns", text::valueOrNull(manifest.wallNs)}, {"record", frameworks}, {"environment", settings}}));
}

Result<runtime::LaunchChoice> parseLaunchChoice(std::string_view text)
{
    const std::size_t colon = text.find(':');
    runtime::LaunchChoice choice{std::string(trimmed(text.substr(0, colon)))};
    if (colon != std::string_view::npos) {
        choice.index = parseNumber<std::uint64_t>(trimmed(text.substr(colon + 1)));
    }
    if (choice.kernel.empty() || (colon != std::string_view::npos && !choice.index)) {
        return fail(ErrorKind::Usage, Text::tr("a launch is chosen as NAME or NAME:INDEX, not as \"%1\"", text));
    }
    return choice;
}

std::string choiceText(const runtime::LaunchChoice& choice)
{
    return choice.kernel + (choice.index ? ":" + std::to_string(*choice.index) : "");
}

} // namespace ks::kernels
