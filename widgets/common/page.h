#pragma once

#include "core/os/file.h"
#include "core/present/command_line.h"
#include "core/present/report.h"
#include "core/present/table_export.h"
#include "widgets/common/job.h"
#include "widgets/common/navigator.h"
#include "widgets/common/page_position.h"

#include <QPointer>
#include <QWidget>

class QVBoxLayout;

namespace ks {

class Banner;

/// Where the explorer lists a page.
enum class PageGroup : std::uint8_t { Artifacts, Traces, Comparisons, Kernels };

/// One document tab: its banner, its problems, its background work and the files that it watches.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(Navigator& navigator, PageGroup group, QString iconName);
    ~Page() override;

    virtual QString title() const = 0;
    /// What a workspace keeps of the page.
    virtual tabs::Tab tab() const = 0;
    /// With which kernelscope-cli gives the same answer. Empty where it cannot.
    virtual present::CommandLine command() const = 0;
    virtual void reload() {}
    /// Reloads for the user: the hosts of its remote files are asked first what has changed.
    void refresh();
    /// Shows a line or a byte. False if the place is not on this page.
    virtual bool reveal(const SourceLocation& location);
    /// Whether its command needs the workspace's edits.
    virtual bool usesEdits() const { return false; }
    /// Whether closing the tab would lose something that the user has made.
    virtual bool holdsUnsavedWork() const { return false; }
    /// Whether it shows results that would not come back if it were opened again.
    virtual bool holdsResults() const { return false; }
    /// Whether it runs the user's kernels.
    virtual bool launches() const { return false; }
    /// Whether the choice of device matters to it.
    virtual bool usesDevice() const { return launches(); }

    /// Ctrl+S. False if what has the focus is kept by the workspace.
    virtual bool saveFocused() { return false; }
    /// Ctrl+Z, where no text field has taken the key.
    virtual void undo();
    virtual void redo();

    // By default, these go by the page's ReportView.
    virtual PagePosition position() const;
    virtual void restore(const PagePosition& position);
    /// For the palette.
    virtual std::vector<present::Table> findableTables() const;
    virtual void showRow(const present::Table& table, std::size_t row);
    /// It runs off the window's thread.
    using ReportMaker = std::function<present::Report()>;
    virtual ReportMaker reportToExport() const;

    void exportHtml(present::HomePaths homePaths = present::HomePaths::Hide);

    std::vector<Path> watchedFiles() const;

    PageGroup group() const { return m_group; }
    QIcon pageIcon() const;
    const std::shared_ptr<const Problems>& problems() const { return m_problems; }
    Job& job() { return m_job; }
    Banner* banner() const { return m_banner; }

signals:
    void problemsChanged();
    /// Its title or its tab.
    void stateChanged();

protected:
    Navigator& navigator() const { return m_navigator; }
    QVBoxLayout* body() const { return m_body; }
    void setProblems(Problems problems);
    void showError(const Error& error);
    /// Saves a file in the background, beside the page's job, and says how it went.
    void write(const Path& path, std::function<Result<>(const Task&)> save);
    void announceWritten(const Path& path, const Result<>& saved);
    /// Replaces what was watched before. Remote files cannot be.
    void watch(const std::vector<Path>& paths);
    virtual void fileChanged(const Path& path, bool gone);
    /// Records a change that has just been made. Each function gives false if it can no longer be done.
    void addUndoStep(std::function<bool()> takeBack, std::function<bool()> doAgain);

private:
    struct UndoStep {
        std::function<bool()> takeBack;
        std::function<bool()> doAgain;
    };

    /// A lost link says nothing about the files, so their problems stay.
    void announceAbort(const Error& error);
    void checkFile(const Path& path);

    Navigator& m_navigator;
    PageGroup m_group;
    QString m_iconName;
    Job m_job{this};
    Job m_lookingAgain{this};
    Banner* m_banner;
    QVBoxLayout* m_body;
    std::shared_ptr<const Problems> m_problems = std::make_shared<Problems>();
    QPointer<FileWatcher> m_watcher;
    /// A folder has no stamp.
    std::map<Path, std::optional<os::FileStamp>> m_stamps;
    std::vector<UndoStep> m_steps;
    std::size_t m_stepsDone = 0;
};

} // namespace ks
