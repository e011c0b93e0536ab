#include "core/artifacts/package/package_report.h"

#include "core/artifacts/package/simplified_key.h"
#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"
#include "core/present/row_filter.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {
namespace {

constexpr const char* signatureTableName = "signatures";

std::string chipOf(const std::string& known, const std::string& binary, const Path& index)
{
    if (!known.empty()) {
        return known;
    }
    const std::size_t slash = binary.find('/');
    return slash != std::string::npos && slash > 0 ? binary.substr(0, slash) : index.parent().fileName().utf8();
}

struct PackagedType {
    std::string name;
    std::map<std::string, std::uint64_t> signaturesByChip;
    std::set<std::string> binaries;
    std::set<std::string> dtypes;
    std::uint64_t signatures = 0;
};

std::vector<PackagedType> typesAmong(const std::vector<PackageSignature>& signatures)
{
    std::vector<PackagedType> types;
    for (const PackageSignature& each : signatures) {
        if (types.empty() || types.back().name != each.opType) {
            types.push_back({each.opType});
        }
        PackagedType& type = types.back();
        ++type.signatures;
        ++type.signaturesByChip[each.chip];
        type.binaries.insert(each.binary);
        if (each.call && !each.call->tensors.empty()) {
            type.dtypes.insert(each.call->tensors.front().dtype.shortName());
        }
    }
    return types;
}

present::Table packagedTypeTable(std::vector<PackagedType> types, const std::set<std::string>& chips)
{
    present::TableOf<PackagedType> table("operators", Text::tr("Operators"), std::move(types));
    table.words(Text::tr("Operator"), &PackagedType::name)
        .findable()
        .number(Text::tr("Signatures"), [](const PackagedType& type) { return present::countCell(type.signatures); })
        .cost();
    for (const std::string& chip : chips.size() > 1 ? chips : std::set<std::string>()) {
        table
            .number(Text::of(chip),
                [chip](const PackagedType& type) {
                    return present::countCell(
                        type.signaturesByChip.contains(chip) ? type.signaturesByChip.at(chip) : 0);
                })
            .summed();
    }
    return table
        .number(Text::tr("Binaries"), [](const PackagedType& type) { return present::countCell(type.binaries.size()); })
        .summed()
        .words(Text::tr("Types of the first input"), [](const PackagedType& type) { return joined(type.dtypes, ", "); })
        .links([](const PackagedType& type, present::RowLinks& links) {
            links.add(present::RowsLink{signatureTableName, present::filterFor(Text::tr("Operator"), type.name)});
        })
        .build();
}

/// Most binaries serve any shape, which a list of "[-2]" would only hide.
std::string packagedTensorsText(const std::vector<tensor::TensorDesc>& tensors)
{
    return joined(tensors, ", ", [](const tensor::TensorDesc& tensor) {
        return tensor.hasAnyRank() ? tensor.dtype.shortName() + ":" + tensor.format.name()
                                   : descriptor::briefText({tensor});
    });
}

} // namespace

std::vector<PackageSignature> signaturesOf(const std::string& chip, const std::string& type, const PackagedOperator& op)
{
    std::vector<PackageSignature> signatures;
    std::set<std::string_view> described;
    for (const PrebuiltBinary& binary : op.binaries) {
        signatures.push_back(
            {type, chipOf(chip, binary.path, binary.index), binary.descriptor, binary.path, binary.index});
        described.insert(binary.path);
    }
    // Only the summary lists these. It has a key for each implementation mode, which are one signature.
    std::set<std::pair<std::string_view, std::string>> listed;
    for (const auto& [key, paths] : op.binariesByKey) {
        std::optional<descriptor::Descriptor> call;
        if (const auto parsed = parseSimplifiedKey(key, op)) {
            call = descriptorOf(*parsed);
        }
        for (const std::string& path : paths) {
            if (!described.contains(path) && listed.emplace(path, call ? descriptor::shorthand(*call) : "").second) {
                signatures.push_back({type, chipOf(chip, path, op.index), call, path, op.index});
            }
        }
    }
    return signatures;
}

std::vector<PackageSignature> signaturesOf(const OpPackage& package)
{
    std::vector<PackageSignature> signatures;
    for (const auto& [name, chip] : package.chips) {
        for (const auto& [type, op] : chip.operators) {
            std::ranges::move(signaturesOf(name, type, op), std::back_inserter(signatures));
        }
    }

    std::ranges::stable_sort(
        signatures, {}, [](const PackageSignature& each) { return std::tie(each.opType, each.chip); });
    return signatures;
}

present::Table signatureTable(std::vector<PackageSignature> signatures)
{
    using Row = PackageSignature;
    return present::TableOf<Row>(signatureTableName, Text::tr("Signatures"), std::move(signatures))
        .words(Text::tr("Operator"), &Row::opType)
        .words(Text::tr("Chip"), &Row::chip)
        .code(Text::tr("Inputs"),
            [](const Row& row) {
                return row.call ? present::Cell(packagedTensorsText(row.call->tensors))
                                : present::Cell(Text::tr("a key in the operator's own text"), Severity::Note);
            })
        .tip(Text::tr("A tensor without sizes may have any"))
        .code(
            Text::tr("Outputs"), [](const Row& row) { return row.call ? packagedTensorsText(row.call->outputs) : ""; })
        .words(Text::tr("Binary"), &Row::binary)
        .findable()
        .links([](const Row& row, present::RowLinks& links) {
            if (row.call) {
                links.add(*row.call);
            }
        })
        .details([](const Row& row) {
            present::Facts facts{{Text::tr("Operator"), row.opType}, {Text::tr("Chip"), row.chip}};
            present::addIfKnown(facts, Text::tr("Descriptor"), row.call ? descriptor::shorthand(*row.call) : "");
            facts.insert(facts.end(), {{Text::tr("Binary"), row.binary}, {Text::tr("Source"), row.index.utf8()}});
            return facts;
        })
        .build();
}

present::Report packageReport(const OpPackage& package)
{
    std::vector<PackageSignature> signatures = signaturesOf(package);
    std::vector<PackagedType> types = typesAmong(signatures);
    std::set<std::string> chips;
    std::set<std::string_view> binaries;
    for (const PackageSignature& each : signatures) {
        chips.insert(each.chip);
        binaries.insert(each.binary);
    }
    present::Report report{.headline = Text::tr("Op package for %1: %2, %3", joined(chips, ", "),
                               Text::plural("%n operators", "%n operator", types.size()),
                               Text::plural("%n signatures", "%n signature", signatures.size())),
        .figures = {{present::countCell(types.size()), Text::plural("operators", "operator", types.size())},
            {present::countCell(signatures.size()), Text::plural("signatures", "signature", signatures.size()),
                Text::tr("The types and formats that a binary serves")},
            {present::countCell(binaries.size()), Text::tr("binaries listed")}},
        .verdict = Text::tr("An op package for %1.", joined(chips, ", ")),
        .leadingTable = "operators"};
    report.tables = {packagedTypeTable(std::move(types), chips), signatureTable(std::move(signatures))};
    return report;
}

text::JsonOut toJson(const OpPackage& package)
{
    text::JsonOut list = text::JsonOut::array();
    for (const PackageSignature& each : signaturesOf(package)) {
        list.push_back({{"operator", each.opType}, {"chip", each.chip},
            {"descriptor", text::textOrNull(each.call ? descriptor::shorthand(*each.call) : "")},
            {"binary", each.binary}});
    }
    return list;
}

} // namespace ks::artifacts
