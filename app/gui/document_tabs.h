#pragma once

#include "app/gui/place_history.h"
#include "core/kernels/capture/record_program.h"
#include "widgets/common/file_watcher.h"
#include "widgets/kernels/kernel_tools.h"
#include "widgets/page_type.h"

#include <QSplitter>
#include <QTimer>

#include <deque>

namespace ks {

class ComparePage;
class KernelPage;
class OpeningPage;
class TabPane;
struct Recognised;

/// The start page and the open pages, in one pane or two side by side. It is what pages navigate with.
/// document_tabs_opening.cpp makes and loads the pages, and document_tabs_workbench.cpp serves them.
class DocumentTabs : public QSplitter, public Workbench {
    Q_OBJECT

public:
    DocumentTabs(QWidget* startPage, EditStore& edits, const DevicePicker& devices);
    ~DocumentTabs() override;

    KernelTools& kernelTools() { return m_kernelTools; }

    void openLocation(const SourceLocation& location) override;
    void openTab(const tabs::Tab& tab) override;
    void replace(Page& page, const tabs::Tab& tab) override;
    void rememberPlace() override;
    FileWatcher& fileWatcher() override { return m_watcher; }
    void compare(const descriptor::Descriptor& descriptor, std::optional<CompareSide> side) override;
    void useInLaunch(const descriptor::Descriptor& descriptor) override;
    void showDetails(const QObject& source, present::Facts facts) override;
    void updateDetails(const QObject& source, present::Facts facts) override;
    void announce(const Text& text, Severity severity) override;
    std::vector<Path> descriptorSources() const override;

    /// Is handed the page of a file, once that is known.
    using WithPage = std::function<void(Page&)>;
    /// What the user has chosen to open, as opposed to a link that they follow.
    void open(const Path& path, const WithPage& then = {});
    /// The first is shown at once, and the others are read behind it, one at a time.
    void openAll(const std::vector<Path>& paths);
    /// Captures a program, on the page of its folder.
    void record(const kernels::CaptureRequest& request);
    /// Asks first if that would lose work.
    void closePage(Page* page);
    void replaceAll(const std::vector<tabs::Tab>& tabs, std::size_t current);

    /// Those on the left, then those on the right.
    std::vector<Page*> pages() const;
    /// Null on the start page.
    Page* currentPage() const;
    QWidget* currentView() const;
    /// The one in front on each side.
    std::vector<QWidget*> viewsInSight() const;
    /// As its tab has it.
    QString titleOf(const Page* page) const;

    /// Brings a page to the front, as a step that Back undoes.
    void goTo(QWidget* view);
    void goToStart() { goTo(m_start); }
    void stepTab(int by);
    /// Splits the window, or ends the split when a side becomes empty.
    void moveToOtherSide(Page* page);
    void back();
    void forward();
    const PlaceHistory& history() const { return m_history; }

signals:
    /// A page has come or gone, or has another title or state.
    void pagesChanged();
    void currentChanged();
    void historyChanged();
    void opened(const ks::Path& path);
    void workspaceChosen(const ks::Path& path);
    /// Those of the current page's selection. `selected` is set if the user has just made that.
    void detailsShown(const ks::present::Facts& facts, bool selected);
    /// `retry` is a file that may yet open as some kind that the user names.
    void announced(const ks::Text& text, ks::Severity severity, const ks::Path& retry);

private:
    /// Why a file is being opened. A workspace keeps even the tabs that can no longer be read.
    enum class Reason : std::uint8_t { Chosen, Link, Workspace };

    struct Details {
        QPointer<const QObject> source;
        present::Facts facts;
    };

    TabPane* paneOf(const QWidget* view) const;
    void bringToFront(QWidget* view);
    void activate(TabPane* pane);
    void followCurrentView();
    void retitle();
    Place here() const;
    void visit(const Place& place);
    /// Takes it out of its pane.
    void detach(Page* page);
    void remove(Page* page, Page* successor = nullptr);

    Page* pageShowing(const tabs::Tab& tab, const Page* except = nullptr) const;
    /// Connects it and gives it a tab. It is loaded when it is shown, or when its turn comes.
    Page* add(PagePtr made, TabPane* pane, int index = -1);
    Page* swap(Page& page, PagePtr successor);
    void openFile(const Path& path, Reason reason, const WithPage& then);
    void await(Page* page, Reason reason, const WithPage& then);
    void takeRecognised(OpeningPage& opening, const Recognised& file, Reason reason, const WithPage& then);
    void openTabThen(const tabs::Tab& tab, const WithPage& then);
    void load(Page* page);
    void loadNext();
    /// Of archives and of remote files.
    static void releaseCopiesExcept(const std::vector<tabs::Tab>& tabs);
    void tune(const Path& launch, std::chrono::milliseconds timeout);

    FileWatcher m_watcher{this};
    KernelTools m_kernelTools;
    PageParts m_parts;
    QWidget* m_start;
    std::array<TabPane*, 2> m_panes;
    TabPane* m_active;
    QPointer<QWidget> m_followed;
    PlaceHistory m_history;
    std::deque<QPointer<Page>> m_unloaded;
    QPointer<Page> m_loading;
    QTimer m_loadSoon{this};
    QPointer<ComparePage> m_latestComparison;
    QPointer<KernelPage> m_latestKernel;
    /// By view, so that they come back with it.
    std::map<const QWidget*, Details> m_details;
};

} // namespace ks
