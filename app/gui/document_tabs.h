#pragma once

#include "core/kernels/capture/record_program.h"
#include "widgets/page_type.h"

#include <QPointer>
#include <QTabWidget>

namespace ks {

class ComparePage;
class KernelPage;

/// The start page and the open pages. It is what pages navigate with.
class DocumentTabs : public QTabWidget, public Workbench {
    Q_OBJECT

public:
    DocumentTabs(QWidget* startPage, EditStore& edits, const DevicePicker& devices);
    ~DocumentTabs() override;

    void openLocation(const SourceLocation& location) override;
    void openTab(const tabs::Tab& tab) override;
    void replace(Page& page, const tabs::Tab& tab) override;
    void compare(const descriptor::Descriptor& descriptor, std::optional<CompareSide> side) override;
    void useInLaunch(const descriptor::Descriptor& descriptor) override;
    void showDetails(const QObject& source, present::Facts facts) override;
    void updateDetails(const QObject& source, present::Facts facts) override;
    void announce(const Text& text, Severity severity) override;
    std::vector<Path> descriptorSources() const override;

    /// What the user has chosen to open, as opposed to a link that they follow.
    void open(const Path& path);
    /// Captures a program, on the page of its folder.
    void record(const kernels::CaptureRequest& request);
    std::vector<Page*> pages() const;
    /// Null on the start page.
    Page* currentPage() const;
    /// Asks first if that would lose work.
    void closePage(Page* page);
    void replaceAll(const std::vector<tabs::Tab>& tabs, std::size_t current);

signals:
    /// A page has come or gone, or has another title or state.
    void pagesChanged();
    void opened(const ks::Path& path);
    void workspaceChosen(const ks::Path& path);
    void detailsShown(const ks::present::Facts& facts);
    /// `retry` is a file that may yet open as some kind that the user names.
    void announced(const ks::Text& text, ks::Severity severity, const ks::Path& retry);

private:
    bool openFile(const Path& path);
    void add(const tabs::Tab& tab);
    void remove(Page* page);
    void tune(const Path& launch, std::chrono::milliseconds timeout);

    PageParts m_parts;
    QPointer<ComparePage> m_latestComparison;
    QPointer<KernelPage> m_latestKernel;
    QPointer<const QObject> m_detailsSource;
};

} // namespace ks
