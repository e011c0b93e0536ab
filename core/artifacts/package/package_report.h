#pragma once

#include "core/artifacts/package/op_package.h"
#include "core/present/report.h"

namespace ks::artifacts {

/// What one prebuilt binary serves.
struct PackageSignature {
    std::string opType;
    /// The folder that the binary lies in, such as "ascend910b".
    std::string chip;
    /// None for a key in the operator's own text.
    std::optional<descriptor::Descriptor> call;
    std::string binary;
    Path index;
};

/// By operator, then chip.
std::vector<PackageSignature> signaturesOf(const OpPackage& package);
std::vector<PackageSignature> signaturesOf(
    const std::string& chip, const std::string& type, const PackagedOperator& op);
present::Table signatureTable(std::vector<PackageSignature> signatures);
/// Its operators, and each one's signatures by chip.
present::Report packageReport(const OpPackage& package);
text::JsonOut toJson(const OpPackage& package);

} // namespace ks::artifacts
