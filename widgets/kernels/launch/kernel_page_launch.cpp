#include "core/base/strings.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/sources/source_file.h"
#include "core/kernels/tuning/preview.h"
#include "widgets/kernels/launch/device_picker.h"
#include "widgets/kernels/launch/kernel_page_job.h"
#include "widgets/kernels/launch/launch_bar.h"
#include "widgets/kernels/launch/launch_form_view.h"
#include "widgets/save_dialog.h"

// What writes the launch for the user.

namespace ks {

kernels::DraftRequest KernelPage::draftRequest() const
{
    const kernels::ProgramSpec program = m_editor->program();
    // A new draft keeps the build options of the launch that it replaces.
    const auto replaced = kernels::readLaunchFile(m_editor->launch(), program.overrides.edits);
    return {
        .folder = m_path.parent(),
        .origin = {.source = m_path.fileName().utf8(), .options = replaced ? replaced->options : program.options},
        .kernel = m_bar->kernel(),
        .overrides = program.overrides,
        .device = m_bar->device(),
    };
}

void KernelPage::draft()
{
    draftThen([] {});
}

void KernelPage::draftThen(const std::function<void()>& next, kernels::Trials trials)
{
    const auto request = [this, trials] {
        kernels::DraftRequest made = draftRequest();
        made.trials = trials;
        return made;
    };
    startJob(Text::tr("Draft"), Input::Sources, request, kernels::draftFromSource,
        [this, next, before = typedLaunch(), revision = m_editor->revision()](
            const Result<kernels::DraftResult>& result) {
            if (!result || isLaunchEditedSince(before)) {
                return;
            }
            takeDraft(*result, revision == m_editor->revision());
            if (!result->lacksCpu) {
                next();
                return;
            }
            banner()->announce(
                Text::tr("Nothing was launched. Check the guesses before you run them, as a wild one can reset a GPU."),
                Severity::Warning, tr("Try Guesses on This Device"),
                [this, next] { draftThen(next, kernels::Trials::OnChosenDevice); });
        });
}

void KernelPage::takeDraft(const kernels::DraftResult& draft, bool sourceUnchanged)
{
    const int ownRun = m_runs->currentIndex();
    static_cast<void>(m_edits.changeAll([&](workspace::Workspace& edits) {
        edits.launches[m_editor->launch()] = draft.launchText;
        edits.originalLaunches.erase(m_editor->launch());
        return Result<>();
    }));
    if (sourceUnchanged) {
        // The draft has just built these sources, and a live build would disturb the job that follows.
        m_editor->confirmBuilds(m_editor->revision());
    }
    m_command = {};
    m_commandInput = Input::Launch;
    showForm();
    m_runs->setCurrentIndex(ownRun);
    analyse();
}

void KernelPage::keepExpected()
{
    // The data go beside the launch, so a remote one needs a copy here.
    std::optional<Path> copy;
    if (!m_editor->launch().host().empty()) {
        copy = askWhereToSave(
            this, tr("Keep the Launch and Its Output"), documents::OutputKind::Launch, m_editor->launch());
        if (!copy) {
            return;
        }
    }
    const auto request = [this, copy] {
        kernels::RunRequest made = runRequest({});
        made.keepExpectedAs = copy.value_or(m_editor->launch());
        return made;
    };
    startJob(Text::tr("Run"), Input::Launch, request, kernels::runKernel,
        [this, copy, before = typedLaunch()](const Result<kernels::RunResult>& result) {
            if (result && copy) {
                announceWritten(*copy, kernels::saveSource(*copy, result->kept->text));
                return;
            }
            if (!result || isLaunchEditedSince(before)
                || !editLaunch([&](std::string_view) { return result->kept->text; })) {
                return;
            }
            const Problems& warnings = result->kept->warnings;
            const Text kept = Text::tr("The launch now expects this output, which is in %1.",
                joined(result->kept->dataFiles, ", ", [](const Path& file) { return file.fileName().utf8(); }));
            showForm();
            banner()->announce(warnings.empty() ? kept : Text::tr("%1 But %2.", kept, warnings.front().message),
                warnings.empty() ? Severity::Success : Severity::Warning);
            m_command = {};
        });
}

void KernelPage::countSpace()
{
    const runtime::DeviceInfo* device = m_devices.current();
    m_counting.start(
        [path = m_editor->launch(), edits = m_edits.held().launches,
            device = device ? std::optional(*device) : std::nullopt](const Task& task) {
            const auto launch = kernels::readLaunchFile(path, edits);
            if (!launch || (!device && kernels::spaceDependsOnDevice(*launch))) {
                return Text();
            }
            const auto space =
                kernels::previewSpaceOf(*launch, device.value_or(runtime::DeviceInfo()), {}, task.silent());
            return space ? kernels::report(*space).headline : space.error().message;
        },
        [this](const Text& size) { m_editor->form()->showSpaceSize(size); });
}

void KernelPage::takeTensors(const descriptor::Descriptor& descriptor)
{
    if (!m_editor->hasLaunch()) {
        draftThen([this, descriptor] { takeTensors(descriptor); });
        return;
    }
    if (editLaunch([&](std::string_view launch) {
            return kernels::withTensors(launch, descriptor.tensors, descriptor.outputs);
        })) {
        showForm();
        banner()->announce(
            Text::tr("The launch now has the tensors of %1. Check its sizes and scalars.", descriptor.opType),
            Severity::None);
    }
}

std::string KernelPage::typedLaunch()
{
    m_editor->finishTyping();
    const kernels::Edits& launches = m_edits.held().launches;
    const auto typed = launches.find(m_editor->launch());
    return typed != launches.end() ? typed->second : "";
}

bool KernelPage::isLaunchEditedSince(const std::string& before)
{
    if (typedLaunch() == before) {
        return false;
    }
    banner()->announce(
        Text::tr("You edited the launch meanwhile, so it is left as you typed it. Ask again to change it."),
        Severity::Warning);
    return true;
}

bool KernelPage::editLaunch(const std::function<Result<std::string>(std::string_view)>& change)
{
    const auto edited = kernels::readSource(m_editor->launch(), m_edits.held().launches).and_then(change);
    if (!edited) {
        banner()->announce(edited.error());
        return false;
    }
    m_edits.set(EditKind::Launch, m_editor->launch(), *edited);
    return true;
}

} // namespace ks
