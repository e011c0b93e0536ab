#pragma once

#include "core/kernels/device/compilation.h"
#include "widgets/common/job.h"
#include "widgets/kernels/sources/source_tabs.h"

#include <QTimer>

namespace ks {

class DevicePicker;
class LaunchFormView;
class LiveBuild;
class PlainLabel;

/// The sources, headers and launch of one kernel page. It builds them after each edit, and checks their overrides.
class KernelEditor : public SourceTabs {
    Q_OBJECT

public:
    /// `path` is a launch file, or a source whose launch is NAME.launch.json beside it.
    KernelEditor(EditStore& edits, const DevicePicker& devices, Path path, EditKind kind);

    const Path& launch() const { return m_launch; }
    bool hasLaunch() const;
    /// With the overrides that are on.
    kernels::BuildOrder buildOrder() const;
    /// Never the form: that gives way to the launch's text.
    SourcePanel& currentPanel();

    /// Gives the launch its tabs, and fills in the form.
    void showLaunch();
    void showForm();
    /// A key or a toolbar button leaves the focus, and what was typed, in the form's cell.
    void finishTyping();
    void setFiles(const std::vector<Path>& sources, std::vector<Path> headers);
    /// False if the place is in none of its files.
    bool reveal(const SourceLocation& location);
    void openIncludedHeader();
    void editOptions();

    /// Those of the latest launch or plan, which stand in for the live build's.
    void setLaunchProblems(Problems problems, bool built);
    void buildSoon();
    /// Counts the changes of its texts.
    std::uint64_t edition() const { return m_edition; }
    /// A launch has built the texts of that edition, which settles what the live build has not.
    void confirmBuilds(std::uint64_t edition);

signals:
    void problemsFound(const ks::Problems& problems);

private:
    void takeEdit(const Path& path);
    void checkOverrides();
    void buildNow();
    void showBuild(const Result<kernels::Compilation>& compilation);
    void publish();

    EditStore& m_edits;
    const DevicePicker& m_devices;
    Path m_path;
    Path m_launch;
    std::vector<Path> m_headers;
    std::uint64_t m_edition = 0;
    Problems m_launchProblems;
    Problems m_buildProblems;
    Problems m_overrideProblems;
    QTimer m_pause{this};
    Job m_checking{this};
    LiveBuild* m_live;
    LaunchFormView* m_form;
    PlainLabel* m_status;
};

} // namespace ks
