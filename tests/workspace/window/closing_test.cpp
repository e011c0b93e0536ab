#include "app/gui/document_tabs.h"
#include "core/kernels/capture/record_program.h"
#include "tests/kernels/window/kernel_fixture.h"
#include "widgets/artifacts/artifact_tabs.h"
#include "widgets/kernels/kernel_tabs.h"
#include "widgets/kernels/launch/kernel_page.h"
#include "widgets/kernels/tuning/tuning_page.h"

#include <QThreadPool>

namespace ks::test {
namespace {

/// Under a sanitizer these also show any use of what has gone.
class Closing : public Kernel {
protected:
    /// At once, and once the work is under way; by closing the tab, and by quitting.
    void interrupt(const std::function<void()>& begin)
    {
        for (const auto& [pauseMs, quit] :
            {std::pair(0, false), std::pair(600, false), std::pair(0, true), std::pair(600, true)}) {
            begin();
            QTest::qWait(pauseMs);
            if (quit) {
                start();
            }
            window().tabs().replaceAll({}, 0);
            until([] { return QThreadPool::globalInstance()->activeThreadCount() == 0; });
            EXPECT_THAT(window().tabs().pages(), IsEmpty());
        }
    }
};

TEST_F(Closing, ReadingEnds)
{
    interrupt([this] {
        for (const Path& path : {samplePath("kernel_meta"), samplePath("classifier.om"), samplePath("images.jsonl"),
                 frozenPath("tuning-1.json"), frozenPath("profile-1.json"), frozenPath("capture-1")}) {
            window().tabs().open(path);
        }
        window().tabs().openTab(LibraryTab{samplePath("matmul")});
        window().tabs().openTab(DiffTab{samplePath("kernel_meta"), samplePath("classifier.om")});
    });
}

TEST_F(Closing, AnEndlessKernelEndsWhateverItWasStartedFor)
{
    openKernel("while (((volatile global int*)out)[0] != 7) {}");
    for (const auto job :
        {&KernelPage::run, &KernelPage::profile, &KernelPage::check, &KernelPage::tune, &KernelPage::compareAb}) {
        interrupt([&] {
            DevicePicker& devices = devicePicker();
            devices.setCurrentIndex(devices.findText("(CPU)", Qt::MatchEndsWith));
            open(scratch / "k.json");
            editor().append("// an override\n");
            std::invoke(job, qobject_cast<KernelPage*>(&page()));
            if (auto* tuning = qobject_cast<TuningPage*>(&page())) {
                tuning->start();
            }
        });
    }
}

TEST_F(Closing, ACapturedProgramEnds)
{
    interrupt([this] {
        window().tabs().record({.folder = scratch / "capture", .command = {"sleep", "1000"}, .keepsOutput = true});
    });
}

} // namespace
} // namespace ks::test
