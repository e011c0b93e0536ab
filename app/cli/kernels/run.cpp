#include "core/kernels/verify/run.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/kernels/launch/dry_run.h"
#include "core/os/output_file.h"
#include "core/present/html_page.h"
#include "core/text/text_codec.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class RunCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.withReference({{"LAUNCH", &m_launch, Text::tr("A launch file"), true},
            {"--save", Output{&m_folder}, Text::tr("Write NAME.npy for each buffer into this folder")},
            {"--keep-expected", Output{&m_kept},
                Text::tr("Write a launch that expects this output, with its data beside it")},
            {"--report", Output{&m_page}, Text::tr("Write an HTML page with a heat map of each buffer")},
            {"--dry-run", &m_dryRun, Text::tr("Print the plan; this needs no device")}});
    }

    Result<Answer> run(Console& console) override
    {
        kernels::RunRequest request{.readsValues = m_page || console.wantsChosenTable() || console.wantsHtml(),
            .saveTo = m_folder,
            .keepExpectedAs = m_kept};
        KS_SET(request.device, m_shared.device());
        KS_SET(request.launch, m_shared.launch(m_launch));
        if (m_dryRun) {
            return printPlan(console, {std::move(request.launch)});
        }
        if (m_page) {
            KS_CHECK(documents::checkOutput(*m_page, documents::OutputKind::Page, m_shared.inputsWith(m_launch)));
        }
        if (m_kept) {
            KS_CHECK(prepareOutput(*m_kept, documents::OutputKind::Launch, m_shared.inputsWith(m_launch)));
        }
        kernels::JobDiagnostics diagnostics;
        auto outcome = kernels::runKernel(request, console.task(), diagnostics);
        showDiagnostics(console, diagnostics.problems);
        KS_TRY(result, std::move(outcome));
        KS_CHECK(result.saved);
        if (result.kept) {
            KS_CHECK(kernels::saveSource(*m_kept, result.kept->text, m_launch));
            result.saved->push_back(*m_kept);
            std::ranges::copy(result.kept->dataFiles, std::back_inserter(*result.saved));
        }
        KS_CHECK(print(console, result));
        noteSkippedReference(console, request.launch);
        return yesIf(result.run->passed());
    }

private:
    static void noteSkippedReference(Console& console, const kernels::LaunchSource& launch)
    {
        const auto file = kernels::readLaunchFile(launch.file, launch.overrides.edits);
        if (file && file->reference && !launch.reference) {
            console.warn({{Severity::Note,
                Text::tr(
                    "names the Python reference %1, which runs only with --run-reference", file->reference->text()),
                {launch.file}}});
        }
    }

    static Result<Answer> printPlan(Console& console, const kernels::DryRunRequest& request)
    {
        KS_TRY(result, kernels::dryRun(request, console.task()));
        if (console.wantsJson()) {
            console.warn(kernels::report(result).problems);
        }
        KS_CHECK(printResult(console, result));
        return Answer::Yes;
    }

    Result<> print(Console& console, const kernels::RunResult& result) const
    {
        present::Report report = kernels::report(result);
        if (m_page) {
            KS_CHECK(present::saveHtmlPage(*m_page, {{m_launch.utf8(), report}}, console.homePaths()));
        }
        if (console.wantsJson()) {
            text::JsonOut json = kernels::toJson(result);
            if (m_page) {
                json["written"].push_back(m_page->utf8());
            }
            console.json(json);
            return {};
        }
        present::addIfKnown(report.facts, Text::tr("Kept in"), m_kept.value_or(Path()).utf8());
        // The table of buffers already names each fault.
        report.problems.clear();
        const runtime::Ran& ran = result.run->ran;
        if (ran.outputCut) {
            report.problems.push_back({Severity::Note, kernels::outputCutNote()});
        }
        if (!console.wantsCsv() && !ran.output.empty()) {
            console.write(text::printableLines(ran.output));
            if (!ran.output.ends_with('\n')) {
                console.write("\n");
            }
        }
        return console.show(report);
    }

    Path m_launch;
    std::optional<Path> m_folder;
    std::optional<Path> m_page;
    std::optional<Path> m_kept;
    bool m_dryRun = false;
    KernelOptions m_shared;
};

} // namespace

CommandPtr runCommand()
{
    return std::make_unique<RunCommand>();
}

} // namespace ks::cli
