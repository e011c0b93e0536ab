#pragma once

#include "core/present/row_links.h"
#include "core/present/table.h"
#include "core/tabs/tab.h"

class QObject;
class QString;
class QWidget;

namespace ks {

class FileWatcher;
class Page;
struct RowAction;

/// What the views that every page shares can write.
enum class ExportKind : std::uint8_t { Table, Figure, Page };

/// What a page can ask of the window around it.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// Opens the file, and shows the line or byte if the location has one.
    virtual void openLocation(const SourceLocation& location) = 0;
    virtual void openTab(const tabs::Tab& tab) = 0;
    /// Gives the place of a page that has nothing to show to the tab.
    virtual void replace(Page& page, const tabs::Tab& tab) = 0;
    /// Call it before a jump within a page, so that Back returns to here.
    virtual void rememberPlace() = 0;
    virtual FileWatcher& fileWatcher() = 0;

    /// What the features offer on the rows of any table.
    virtual std::vector<RowAction> rowActions() = 0;
    /// Goes where Return or a double click on the row leads. False if that is nowhere outside its page.
    virtual bool followRow(const present::Table& table, const present::RowLinks& links) = 0;

    virtual void showDetails(const QObject& source, present::Facts facts) = 0;
    /// The same, but only if the details in sight are still those of this source.
    virtual void updateDetails(const QObject& source, present::Facts facts) = 0;
    virtual void announce(const Text& text, Severity severity) = 0;
    /// Nothing if the user cancels, or names a file that must not be replaced.
    virtual std::optional<Path> askWhereToExport(
        QWidget* view, const QString& title, ExportKind kind, const Path& suggested) = 0;
};

} // namespace ks
