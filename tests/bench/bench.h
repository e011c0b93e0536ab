#pragma once

#include "core/base/text.h"
#include "core/os/file.h"

#include <QStringList>

#include <functional>

namespace ks {
class MainWindow;
}

namespace ks::bench {

/// Prints a figure beside its bar. True if it is within it.
bool report(const std::string& what, double figure, double bar, const std::string& unit);

/// The command line, as a command's first word.
QString cliProgram();

struct Finished {
    double seconds = 0;
    QByteArray messages;
};

/// Throws unless it succeeds.
Finished run(const QStringList& command, const Path& folder);

/// The best time of one over the best of the other, taken in turns.
double ratioOf(const QStringList& ours, const QStringList& peer, const Path& folder, int rounds = 7);
double peakMebibytes(const QStringList& command, const Path& folder);

/// Does the action inside the event loop, runs until `done` and a little more, and gives the longest gap between the
/// beats of a 1 ms timer.
double longestStallMs(const std::function<void()>& action, const std::function<bool()>& done);

/// Whether the page in front has been recognised and read.
bool hasOpened(const MainWindow& window);

bool measureLaunches(const Path& scratch);
bool measureTuning(const Path& scratch);
bool measureSearch(const Path& scratch);
bool measureVerdicts(const Path& scratch);
bool measureEditor(const Path& scratch);
bool measureDiagnostics(const Path& scratch);
bool measureDrafts(const Path& scratch);
bool measureMetrics(const Path& scratch);
bool measureIsa(const Path& scratch);
bool measureCapture(const Path& scratch);
bool measureRemote(const Path& scratch);
bool measureRemoteFiles(const Path& scratch);
bool measureStores(const Path& scratch);
bool measureVerify(const Path& scratch);
/// It is run only when it is named, as it needs ./dev package windows.
bool measureWine(const Path& scratch);
bool measureExplain(const Path& scratch);
bool measureProfiles(const Path& scratch);
bool measureFrameworks(const Path& scratch);
bool measureWindow(const Path& scratch);
bool measureCachePage(const Path& scratch);
bool measureTimeline(const Path& scratch);
bool measureGraph(const Path& scratch);
bool measureManyFiles(const Path& scratch);

/// Each chosen job, or all, at its size and at ten times that, in a process of its own under a memory cap.
bool measureGrowth(const QStringList& chosen);
/// That process, for the window. It opens the files and uses the page: sort, zoom, graph, tabs, build or clangd.
void useInWindow(const QString& use, const std::vector<Path>& files);

} // namespace ks::bench
