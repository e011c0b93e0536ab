#include "core/kernels/tuning/saved_results.h"

#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

Result<Tuning> openTuning(const SavedTuningRequest& request, const Task& /*task*/)
{
    return loadTuning(request.file);
}

present::CommandLine commandLine(const SavedTuningRequest& request)
{
    return present::CommandLine("tune").file(request.file);
}

Result<armcl::TunerTable> openTunerFile(const TunerFileRequest& request, const Task& /*task*/)
{
    return armcl::readTunerTable(request.file);
}

present::Report report(armcl::TunerTable table)
{
    using armcl::TunerRow;
    const std::size_t count = table.rows.size();
    present::Report shown{Text::plural("The local sizes of %n kernels", "The local size of %n kernel", count),
        Severity::None,
        {{Text::tr("To use one"), Text::tr("give a launch its key as config_id, and this file as local_from")}}};
    present::TableOf<TunerRow> rows("kernels", Text::tr("Kernels"), std::move(table.rows));
    rows.code(Text::tr("Key"), &TunerRow::key).words(Text::tr("Local"), [](const TunerRow& row) {
        return row.local.empty() ? present::Cell(Text::tr("the driver's"), Severity::Note)
                                 : present::Cell(sizeText(row.local));
    });
    if (table.hasBatchModifiers) {
        rows.number(Text::tr("Batch modifier"), &TunerRow::batchModifier);
    }
    shown.tables.push_back(rows.build(Text::tr("The file has no rows.")));
    shown.problems = std::move(table.problems);
    return shown;
}

text::JsonOut toJson(const armcl::TunerTable& table)
{
    text::JsonOut rows = text::JsonOut::array();
    for (const armcl::TunerRow& row : table.rows) {
        rows.push_back({{"config_id", row.key},
            {"local", row.local.empty() ? text::JsonOut() : text::JsonOut(row.local)}, {"wbsm", row.batchModifier}});
    }
    return {{"kernels", std::move(rows)}};
}

present::CommandLine commandLine(const TunerFileRequest& request)
{
    return present::CommandLine("tune").file(request.file);
}

} // namespace ks::kernels
