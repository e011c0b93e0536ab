#pragma once

#include "core/descriptor/descriptor.h"
#include "widgets/common/navigator.h"

namespace ks {

enum class CompareSide : std::uint8_t { Entry, Request };

/// The window as the features know it: it also hands descriptors from one page to another.
class Workbench : public Navigator {
public:
    /// Puts the descriptor on one side of the latest comparison. With no side given, on the one that is empty.
    virtual void compare(const descriptor::Descriptor& descriptor, std::optional<CompareSide> side) = 0;
    /// Gives the latest launch, or one that the user picks, the descriptor's tensors.
    virtual void useInLaunch(const descriptor::Descriptor& descriptor) = 0;
    /// The open files and folders that can hold descriptors.
    virtual std::vector<Path> descriptorSources() const = 0;

    std::vector<RowAction> rowActions() override;
    bool followRow(const present::Table& table, const present::RowLinks& links) override;
    std::optional<Path> askWhereToExport(
        QWidget* view, const QString& title, ExportKind kind, const Path& suggested) override;
};

} // namespace ks
