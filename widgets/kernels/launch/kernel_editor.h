#pragma once

#include "core/kernels/device/compilation.h"
#include "widgets/common/job.h"
#include "widgets/kernels/sources/source_tabs.h"

#include <QTimer>

class QComboBox;

namespace ks {

class DevicePicker;
class LanguageLink;
class LanguageService;
class LaunchFormView;
class LiveBuild;
class PlainLabel;

/// The sources, headers and launch of one kernel page. It builds them after each edit, and checks their overrides.
/// With clangd, that reads each edit, and the driver builds only after a long pause; see kernel_editor_language.cpp.
class KernelEditor : public SourceTabs {
    Q_OBJECT

public:
    /// `path` is a launch file, or a source whose launch is NAME.launch.json beside it.
    KernelEditor(EditStore& edits, const DevicePicker& devices, LanguageService& language, Path path, EditKind kind);

    const Path& launch() const { return m_launch; }
    bool hasLaunch() const;
    /// With the overrides that are on.
    kernels::ProgramSpec program() const;
    SourcePanel& currentPanel() const;
    /// The page puts it beside the source.
    LaunchFormView* form() const { return m_form; }

    /// Gives the launch its tab, and fills in the form.
    void showLaunch();

    /// Commits what is typed in the form's open cell. A shortcut or a tool button does not, as it takes no focus.
    void finishTyping();
    void setFiles(const std::vector<Path>& sources, std::vector<Path> headers);
    /// False if the location is in none of its files.
    bool reveal(const SourceLocation& location);
    /// The same for a file that has a tab, without taking the focus from another page or a dock.
    void placeCursor(const SourceLocation& location);
    /// Shows the line with a tint, and leaves the cursor and the focus. A location without a line takes the tint away.
    void pointAt(const SourceLocation& location);
    /// Of the name at the cursor, or the header on its line.
    void goToDefinition();
    void describeName() const;
    void completeName() const;
    void showOutline();
    void editOptions();

    /// The problems of the latest job or plan. If that has `built` the sources, they replace the live build's.
    void setLaunchProblems(Problems problems, bool built);
    void buildSoon();
    /// Counts the changes of its texts.
    std::uint64_t revision() const { return m_revision; }
    /// A job has built the texts of that revision. If they are still the latest, no live build is needed.
    void confirmBuilds(std::uint64_t revision);

signals:
    void problemsFound(const ks::Problems& problems);
    void formFilled();
    /// It lies in none of the page's files.
    void locationWanted(const ks::SourceLocation& location);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A header gets its tab now. Null for a file that is none of its own.
    SourcePanel* panelOf(const Path& path);
    void openIncludedHeader();
    void connectLanguage();
    void assist(SourcePanel* panel);
    void takeAnalysis();
    void fillOutline();
    void showDefinition(const QString& name, const std::optional<SourceLocation>& location);
    /// Those that the driver's build of the same text has not settled.
    Problems languageProblems() const;
    void takeEdit(const Path& path);
    void showStatus(const QString& text, Severity severity);
    void checkOverrides();
    void forgetPlacedProblems();
    void buildNow();
    void showBuild(const Result<kernels::Compilation>& compilation);
    void publish();

    EditStore& m_edits;
    const DevicePicker& m_devices;
    Path m_path;
    Path m_launch;
    std::vector<Path> m_headers;
    std::uint64_t m_revision = 0;
    /// Whether the driver has built the texts of this revision, once it has tried.
    std::optional<bool> m_driverBuilds;
    Problems m_launchProblems;
    Problems m_buildProblems;
    Problems m_overrideProblems;
    QTimer m_debounce{this};
    Job m_checking{this};
    LiveBuild* m_live;
    LanguageService& m_languageService;
    LanguageLink* m_language = nullptr;
    LaunchFormView* m_form;
    QComboBox* m_outline;
    PlainLabel* m_status;
};

} // namespace ks
