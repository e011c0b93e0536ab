#include "core/caches/importers/cann_importer.h"
#include "core/caches/importers/descriptor_importer.h"
#include "core/caches/importers/json_importer.h"
#include "core/caches/importers/msprof_importer.h"
#include "core/caches/importers/onednn_importer.h"
#include "core/caches/importers/torch_importer.h"

namespace ks::caches {

std::span<const Importer* const> importers()
{
    // The two for JSON take whatever starts like it, so the importer of another kind of JSON goes above them.
    static const std::vector<const Importer*> all{
        &oneDnnImporter(),
        &cannImporter(),
        &torchTraceImporter(),
        &torchLogImporter(),
        &jsonImporter(),
        &descriptorImporter(),
        &msprofImporter(),
    };
    return all;
}

} // namespace ks::caches
