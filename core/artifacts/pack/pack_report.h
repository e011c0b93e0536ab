#pragma once

#include "core/artifacts/pack/pack.h"
#include "core/present/report.h"

namespace ks::artifacts {

present::Report packReport(const std::shared_ptr<const Pack>& pack);
present::Facts packFacts(const Pack& pack);

Text flavourText(PackFlavour flavour);
/// The core type, or else what the magic says about it.
Text coreText(const Pack& pack);
present::Cell blocksCell(const Pack& pack);
present::Cell integrityCell(Integrity integrity);
present::Cell loadersCell(const Pack& pack);

} // namespace ks::artifacts
