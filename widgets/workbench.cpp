#include "widgets/workbench.h"

#include "widgets/artifacts/artifact_row_actions.h"
#include "widgets/caches/cache_row_actions.h"
#include "widgets/save_dialog.h"

namespace ks {

std::vector<RowAction> Workbench::rowActions()
{
    std::vector<RowAction> actions = artifactRowActions(*this);
    std::ranges::move(descriptorRowActions(*this), std::back_inserter(actions));
    return actions;
}

bool Workbench::followRow(const present::Table& table, const present::RowLinks& links)
{
    if (followDescriptorRow(*this, table, links)) {
        return true;
    }
    if (links.file) {
        openLocation(*links.file);
        return true;
    }
    return followPayloadRow(*this, links);
}

std::optional<Path> Workbench::askWhereToExport(
    QWidget* view, const QString& title, ExportKind kind, const Path& suggested)
{
    using enum documents::OutputKind;
    return askWhereToSave(view, title, std::array{Table, Figure, Page}.at(static_cast<std::size_t>(kind)), suggested);
}

} // namespace ks
