#pragma once

#include "core/formats/pack/pack.h"
#include "core/report/report.h"

namespace ks {

Report packReport(const std::shared_ptr<const Pack>& pack);
Facts packFacts(const Pack& pack);

Text flavourText(PackFlavour flavour);
/// The core type, or else what the magic says about it.
Text coreText(const Pack& pack);
Cell blocksCell(const Pack& pack);
Cell integrityCell(Integrity integrity);
Cell loadersCell(const Pack& pack);

} // namespace ks
