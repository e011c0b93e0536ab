#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/compiler_options.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/caches/importers/entry_source.h"
#include "core/kernels/draft/drafting.h"
#include "core/kernels/launch/launch_text.h"
#include "core/kernels/tuning/interchange/t1.h"
#include "core/os/output_file.h"
#include "core/os/relative_path.h"
#include "core/runtime/protocol/build_options.h"

namespace ks::cli {
namespace {

class New : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after(m_compiler.after(
            {{"FILE", &m_source, Text::tr("An OpenCL C source or a T1 problem; or a launch, with --descriptor"), true},
                {"-o,--output", Output{&m_output},
                    Text::tr("Write the launch here, with paths from here. Default: print it, with paths as given")},
                {"--try-on-device", &m_onDevice,
                    Text::tr("Try the guesses on the chosen device, though a wild one can reset a GPU")},
                {"--no-trials", &m_untried, Text::tr("Only read the kernel, and launch no guess")},
                {"--descriptor", &m_descriptor,
                    Text::tr("Take the tensors' types and shapes from it, in any form that compare takes")}}));
    }

    bool hasPage() const override { return false; }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(overrides, m_shared.overrides());
        if (m_output) {
            KS_CHECK(prepareOutput(*m_output, documents::OutputKind::Launch, {m_source}));
        }
        const auto kind = documents::documentKindOf(m_source);
        std::string text;
        if (m_descriptor && kind == documents::DocumentKind::Launch) {
            KS_SET(text, movedLaunch(overrides));
        } else if (kind == documents::DocumentKind::TuningProblem) {
            KS_TRY(made, kernels::launchOfT1({m_source, m_output}, console.task()));
            console.warn(made.notes);
            text = std::move(made.text);
        } else {
            KS_SET(text, draft(console, overrides));
        }
        if (m_descriptor) {
            KS_TRY(descriptor, caches::readDescriptor(*m_descriptor, console.task()));
            KS_SET(text, inFile(kernels::withTensors(text, descriptor.tensors, descriptor.outputs), m_source));
        }
        if (m_output) {
            KS_CHECK(os::saveFile(*m_output, text));
        }
        if (!m_output || console.wantsJson()) {
            console.write(text);
        }
        return Answer::Yes;
    }

private:
    Result<std::string> movedLaunch(const kernels::Overrides& overrides) const
    {
        KS_TRY(text, kernels::readSource(m_source, overrides.edits));
        if (!m_output) {
            return std::move(text);
        }
        KS_CHECK(kernels::parseLaunchFile(text, m_source));
        return kernels::movedLaunchText(text, m_source, *m_output);
    }

    void startPathsAtOutput(kernels::DraftRequest& request) const
    {
        kernels::DraftOrigin& origin = request.origin;
        std::vector<Path> folders(origin.includeFolders.begin(), origin.includeFolders.end());
        request.folder = os::resolvedPath(*m_output).parent();
        origin = {os::pathFrom(*m_output, origin.source), runtime::takeIncludeFolders(origin.options, {}, folders)};
        for (const Path& folder : folders) {
            origin.includeFolders.push_back(os::pathFrom(*m_output, folder));
        }
    }

    Result<std::string> draft(Console& console, const kernels::Overrides& overrides) const
    {
        kernels::DraftRequest request{
            .origin = {.source = m_source.utf8(), .includeFolders = m_compiler.includeFolders()},
            .kernel = m_compiler.kernel(),
            .overrides = overrides,
            .trials = m_onDevice ? kernels::Trials::OnChosenDevice : kernels::Trials::OnCpu,
        };
        if (m_untried) {
            request.trials = kernels::Trials::None;
        }
        KS_SET(request.device, m_shared.device());
        KS_SET(request.origin.options, m_compiler.options(m_source, overrides, console));
        if (m_output) {
            startPathsAtOutput(request);
        }
        kernels::JobDiagnostics diagnostics;
        auto outcome = kernels::draftFromSource(request, console.task(), diagnostics);
        showDiagnostics(console, diagnostics.problems);
        KS_TRY(result, std::move(outcome));
        KS_CHECK(explain(console, result));
        return std::move(result.launchText);
    }

    /// Where the launch takes standard output, the verdict goes to standard error.
    Result<> explain(Console& console, const kernels::DraftResult& result) const
    {
        present::Report shown = kernels::report(result);
        if (result.lacksCpu) {
            shown.headline = Text::tr("%1; --try-on-device tries it there all the same", shown.headline);
        }
        if (m_output && !console.wantsJson()) {
            return console.show(shown);
        }
        Problems notes{{shown.severity == Severity::Warning ? Severity::Warning : Severity::Note, shown.headline}};
        for (const auto& [name, value] : result.guessedMacros) {
            notes.push_back(
                {Severity::Note, Text::tr("the source needs the macro %1, which was guessed to be %2", name, value)});
        }
        for (const present::Fact& fact : shown.facts) {
            if (fact.value.severity == Severity::Warning) {
                notes.push_back({Severity::Warning, Text::of(fact.value.text)});
            }
        }
        console.warn(notes);
        return {};
    }

    Path m_source;
    CompilerOptions m_compiler;
    std::optional<Path> m_output;
    bool m_onDevice = false;
    bool m_untried = false;
    std::optional<std::string> m_descriptor;
    KernelOptions m_shared;
};

} // namespace

CommandPtr newCommand()
{
    return std::make_unique<New>();
}

} // namespace ks::cli
