#include "widgets/caches/cache_row_actions.h"

#include "core/artifacts/artifact_report.h"
#include "core/artifacts/payload/payload.h"
#include "core/descriptor/entry_table.h"
#include "core/descriptor/shorthand.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/caches/cache_tabs.h"

namespace ks {
namespace {

/// By the rules that the row was judged with, if it was.
void openComparison(Navigator& navigator, const descriptor::DescriptorPair& pair, const present::RowLinks& links)
{
    const auto* rules = links.find<caches::RuleSet>();
    navigator.openTab(CompareTab{
        descriptor::shorthand(pair.entry), descriptor::shorthand(pair.request), rules ? *rules : caches::RuleSet::Ge});
}

bool hasSomethingToCompare(const present::RowLinks& links)
{
    return links.find<descriptor::DescriptorPair>() || links.find<descriptor::Descriptor>()
        || (links.file && links.find<artifacts::PayloadRef>());
}

bool canCompareRows(const SelectedLinks& rows)
{
    if (rows.front().find<descriptor::DescriptorPair>()) {
        return rows.size() == 1;
    }
    return rows.size() == 2
        && ((rows[0].find<descriptor::Descriptor>() && rows[1].find<descriptor::Descriptor>())
            || (rows[0].file && rows[1].file));
}

void compareRows(Navigator& navigator, const present::Table& table, const SelectedLinks& rows)
{
    const present::RowLinks& first = rows.front();
    const present::RowLinks& second = rows.back();
    const auto* entry = first.find<descriptor::Descriptor>();
    const auto* request = second.find<descriptor::Descriptor>();
    if (const auto* pair = first.find<descriptor::DescriptorPair>()) {
        openComparison(navigator, *pair, first);
    } else if (first.file && second.file && table.name == artifacts::artifactTableName) {
        navigator.openTab(DiffTab{first.file->path, second.file->path});
    } else if (entry && request) {
        openComparison(navigator, {*entry, *request}, first);
    }
}

} // namespace

std::vector<RowAction> descriptorRowActions(Workbench& workbench)
{
    using descriptor::Descriptor;
    using text::toQString;
    return {
        rowActionOn<Descriptor>("asEntry", toQString(Text::tr("As Entry")),
            toQString(Text::tr("Compare, with this as what the cache holds")),
            [&workbench](const Descriptor& entry) { workbench.compare(entry, CompareSide::Entry); }),
        rowActionOn<Descriptor>("asRequest", toQString(Text::tr("As Request")),
            toQString(Text::tr("Compare, with this as what is asked for")),
            [&workbench](const Descriptor& request) { workbench.compare(request, CompareSide::Request); }),
        {
            .name = "compareRows",
            .text = toQString(Text::tr("Compare")),
            .tip = toQString(Text::tr("Compare two selected descriptors, or diff two selected files")),
            .appliesTo = hasSomethingToCompare,
            .canRun = canCompareRows,
            .run = [&workbench](
                       TablePanel& panel, const SelectedLinks& rows) { compareRows(workbench, panel.table(), rows); },
        },
        rowActionOn<Descriptor>("rowToLaunch", toQString(Text::tr("To Launch")),
            toQString(Text::tr("Give a launch these tensors")),
            [&workbench](const Descriptor& call) { workbench.useInLaunch(call); }),
    };
}

bool followDescriptorRow(Workbench& workbench, const present::Table& table, const present::RowLinks& links)
{
    if (const auto* pair = links.find<descriptor::DescriptorPair>()) {
        openComparison(workbench, *pair, links);
        return true;
    }
    if (const auto* call = links.find<descriptor::Descriptor>(); call && table.name == descriptor::entryTableName) {
        workbench.compare(*call, std::nullopt);
        return true;
    }
    return false;
}

} // namespace ks
