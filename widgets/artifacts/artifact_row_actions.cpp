#include "widgets/artifacts/artifact_row_actions.h"

#include "core/artifacts/extract.h"
#include "core/text/qt_text.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/common/file_dialogs.h"

#include <set>

namespace ks {
namespace {

void openPayload(Navigator& navigator, const artifacts::PayloadRef& payload)
{
    const os::FileSlice& slice = payload.slice;
    if (slice.range.offset == 0) {
        navigator.openTab(PayloadTab{slice.path, slice.path.fileName().utf8()});
    } else {
        navigator.openTab(PayloadTab{slice.path, payload.item.name, slice.range.offset});
    }
}

/// Each once, though several operators may share a kernel.
std::vector<artifacts::PayloadRef> payloadsInRows(const present::Table& table, const present::RowOrder& rows)
{
    std::vector<artifacts::PayloadRef> payloads;
    std::set<std::pair<Path, std::uint64_t>> taken;
    for (const std::size_t row : rows) {
        present::RowLinks links;
        table.link(row, links);
        const auto* payload = links.find<artifacts::PayloadRef>();
        if (payload && taken.emplace(payload->slice.path, payload->slice.range.offset).second) {
            payloads.push_back(*payload);
        }
    }
    return payloads;
}

void extractSelection(Navigator& navigator, TablePanel& panel)
{
    // Taken first, since the table may change while the dialog is open.
    const present::Table table = panel.table();
    const present::RowOrder rows = panel.selectedRows();
    const auto folder = askForFolder(&panel, text::toQString(Text::tr("Extract Into")));
    if (!folder) {
        return;
    }
    startSideJob(
        &panel,
        [table, rows, folder](
            const Task& task) { return artifacts::extractPayloads(payloadsInRows(table, rows), *folder, task); },
        [&navigator](const Result<artifacts::ExtractResult>& result) {
            if (result) {
                navigator.announce(artifacts::report(*result).headline, Severity::Success);
            } else {
                navigator.announce(result.error().text(), Severity::Error);
            }
        });
}

} // namespace

std::vector<RowAction> artifactRowActions(Navigator& navigator)
{
    return {
        rowActionOn<artifacts::PayloadRef>("showBinary", text::toQString(Text::tr("Binary")),
            text::toQString(Text::tr("Show the kernel or library")),
            [&navigator](const artifacts::PayloadRef& payload) { openPayload(navigator, payload); }),
        {
            .name = "extractRows",
            .text = text::toQString(Text::tr("Extract…")),
            .tip = text::toQString(Text::tr("Write the selected binaries into a folder")),
            .appliesTo = [](const present::RowLinks& links) { return links.find<artifacts::PayloadRef>() != nullptr; },
            .canRun = [](const SelectedLinks&) { return true; },
            .run = [&navigator](TablePanel& panel, const SelectedLinks&) { extractSelection(navigator, panel); },
        },
    };
}

bool followPayloadRow(Navigator& navigator, const present::RowLinks& links)
{
    const auto* payload = links.find<artifacts::PayloadRef>();
    if (payload) {
        openPayload(navigator, *payload);
    }
    return payload != nullptr;
}

} // namespace ks
