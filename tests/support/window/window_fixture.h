#pragma once

#include "tests/support/support.h"
#include "tests/support/window/window_driver.h"
#include "widgets/common/labels.h"

namespace ks::test {

/// A window of its own for each test.
class Window : public testing::Test, public WindowDriver {
public:
    MainWindow& window() const override { return *m_window; }

protected:
    void SetUp() override { start(); }
    void TearDown() override { m_window.reset(); }

    /// Ends the window without its knowing, as a crash does, and starts another with the same folders.
    void start();

    WindowFolders folders() const;

    std::string headline() const { return shown<Headline>(page()).text().toStdString(); }
    std::string banner() const { return page().banner()->text().toStdString(); }
    /// Those too that have given way to the table.
    std::string facts() const;
    std::string figures() const;
    /// The sentence that the command line starts with, where the page leads with a verdict and figures.
    std::string summary() const;
    std::string details() const;
    QWidget& dock(const char* name) const;
    /// Those of the page's report, not of a form beside it.
    std::vector<std::string> rows() const;
    /// Runs, in a shell, the command line that the page copies.
    Finished runCopiedCommand() const;

    Scratch scratch;

private:
    std::unique_ptr<MainWindow> m_window;
};

} // namespace ks::test
