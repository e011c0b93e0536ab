#include "core/caches/select/select.h"

#include "core/artifacts/package/package_report.h"
#include "core/base/strings.h"
#include "core/caches/select/pasted_error.h"
#include "core/text/text_codec.h"
#include <algorithm>
#include <ranges>
#include <set>

namespace ks::caches {
namespace {

Result<std::optional<PastedError>> readPastedError(const SelectRequest& request, const artifacts::OpPackage& package)
{
    std::string pasted = request.call.text;
    if (request.call.mayNameFile && os::stampOf(request.call.text)) {
        pasted = text::readTextFile(request.call.text, 16 * os::mebibyte).value_or("");
    }
    KS_TRY(error, parsePastedError(pasted));
    if (!error || !error->opType.empty()) {
        return error;
    }

    std::set<std::string> types;
    for (const auto& [name, chip] : package.chips) {
        for (const auto& [type, op] : chip.operators) {
            types.insert(type);
        }
    }
    if (request.opType.empty() && types.size() != 1) {
        return fail(ErrorKind::Usage,
            Text::tr("the key does not name its operator: paste the whole error line, or put the name before the key"));
    }
    error->opType = request.opType.empty() ? *types.begin() : request.opType;
    return error;
}

/// npu-smi prints "910B3" for a chip whose index is "ascend910b".
bool isNameOfChip(std::string_view typed, const std::string& chip)
{
    const std::string name = lowered(trimmed(typed));
    const std::string whole = name.starts_with("ascend") || name.starts_with(chip) ? name : "ascend" + name;
    return !chip.empty() && whole.starts_with(chip)
        && whole.find_first_not_of("0123456789-", chip.size()) == std::string::npos;
}

Result<std::vector<std::string>> chipsAsked(const SelectRequest& request, const artifacts::OpPackage& package)
{
    std::vector<std::string> all;
    std::ranges::copy(package.chips | std::views::keys, std::back_inserter(all));
    if (request.soc.empty()) {
        return all;
    }
    const auto named = std::ranges::find_if(
        all.rbegin(), all.rend(), [&](const std::string& chip) { return isNameOfChip(request.soc, chip); });
    if (named != all.rend()) {
        return std::vector{*named};
    }
    std::erase(all, "");
    return fail(ErrorKind::Usage,
        all.empty() ? Text::tr("this package does not say which chip it is for, so leave out --soc")
                    : Text::tr("this package has no index for the chip %1, so nothing in it runs there. It is for %2.",
                          request.soc, joined(all, ", ")));
}

} // namespace

bool SelectResult::isServed() const
{
    return std::ranges::none_of(chips, [](const ChipSelection& chip) { return chip.binaries.empty(); });
}

Result<SelectResult> selectBinary(
    const SelectRequest& request, const Task& task, std::shared_ptr<const artifacts::OpPackage> loaded)
{
    if (!loaded) {
        KS_TRY(package, artifacts::readOpPackage(request.package, task));
        loaded = std::make_shared<const artifacts::OpPackage>(std::move(package));
    }
    KS_TRY(names, chipsAsked(request, *loaded));
    KS_TRY(pasted, readPastedError(request, *loaded));
    artifacts::PackageCall call;
    if (!pasted) {
        KS_SET(call.descriptor, readDescriptor(request.call, task));
    }

    SelectResult result{.opType = pasted ? pasted->opType : call.descriptor.opType,
        .namesOnlyOperator = pasted && pasted->namesOnlyOperator(),
        .failedOn = pasted ? pasted->chip : ""};
    for (const std::string& name : names) {
        const artifacts::ChipIndex& chip = loaded->chips.at(name);
        if (pasted) {
            KS_SET(call, callOf(*pasted, chip));
        }
        if (call.key.empty()) {
            call.mode = request.mode.value_or(call.mode);
            call.deterministic = call.deterministic || request.deterministic;
        }
        ChipSelection own{matchBinaries(chip, call), name};
        if (const auto op = chip.operators.find(result.opType); op != chip.operators.end()) {
            own.signatures = artifacts::signaturesOf(name, result.opType, op->second);
            if (result.namesOnlyOperator) {
                static_cast<Selection&>(own) = {Selection::Verdict::NoSuchSignature, call};
            }
        }
        result.chips.push_back(std::move(own));
    }
    return result;
}

present::CommandLine commandLine(const SelectRequest& request)
{
    present::CommandLine line("select");
    line.file(request.package).operand(request.call.text).option("--op", request.opType).option("--soc", request.soc);
    if (request.mode) {
        line.option("--mode", std::string(artifacts::implementationModes.at(*request.mode)));
    }
    return line.flag("--deterministic", request.deterministic);
}

Result<PackageListing> listPackage(const Path& package, const Task& task)
{
    KS_TRY(read, artifacts::readOpPackage(package, task));
    present::Report listed = artifacts::packageReport(read);
    return PackageListing{std::make_shared<const artifacts::OpPackage>(std::move(read)), std::move(listed)};
}

} // namespace ks::caches
