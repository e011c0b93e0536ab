#include "app/cli/caches/cache_options.h"
#include "core/artifacts/artifact_report.h"
#include "core/base/strings.h"
#include "core/caches/explain/explanation_report.h"
#include "core/documents/document_kind.h"
#include "core/documents/output_guard.h"
#include "core/kernels/capture/capture_report.h"
#include "core/kernels/capture/unpacking.h"
#include "core/kernels/measure/profile_file.h"
#include "core/kernels/measure/profile_report.h"
#include "core/kernels/tuning/tuning_file.h"
#include "core/kernels/tuning/tuning_map.h"
#include "core/kernels/tuning/tuning_report.h"
#include "core/os/output_file.h"
#include "core/present/html_page.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class ReportCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_cache.after(
            {{"FILE", &m_files,
                 Text::tr("Traces, models, captures, saved profiles and tuning results; each gets a section"), true},
                {"-o,--output", &m_output, Text::tr("The HTML page to write"), true},
                {"--across", &m_across,
                    Text::tr("The parameter along a tuning's heat map. Default: the one with the most values")},
                {"--down", &m_down, Text::tr("The parameter down it")},
                {"--join", &m_join, Text::tr("Replay the files as one trace, as explain does")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(all, m_cache.question(m_files));
        KS_CHECK(documents::checkOutput(m_output, documents::OutputKind::Page, caches::inputsOf(all)));
        std::vector<present::Section> sections;
        for (const std::string& file : m_files) {
            if (!m_join || sections.empty()) {
                KS_TRY(report, reportOn(m_join ? m_files : std::vector{file}, console));
                console.warn(report.problems);
                sections.push_back({file, std::move(report)});
            }
        }
        KS_CHECK(os::saveFile(m_output, present::htmlPage(sections, console.homePaths())));
        if (console.wantsJson()) {
            console.json({{"written", text::JsonOut::array({m_output})}});
        } else {
            console.line(Text::tr("Wrote %1", m_output));
        }
        return Answer::Yes;
    }

private:
    Result<present::Report> reportOnTuning(const Path& file) const
    {
        KS_TRY(loaded, kernels::loadTuning(file));
        const auto tuning = std::make_shared<const kernels::Tuning>(std::move(loaded));
        kernels::TuningMap map = kernels::tuningMap(tuning, m_across, m_down);
        if ((!m_across.empty() && map.across != m_across) || (!m_down.empty() && map.down != m_down)) {
            return fail(
                ErrorKind::Usage, Text::tr("--across and --down take two of %1", joined(map.axes, ", ")), {file});
        }
        present::Report report = kernels::tuningReport(tuning);
        report.maps = {std::move(map.map)};
        return report;
    }

    Result<present::Report> reportOn(const std::vector<std::string>& files, Console& console) const
    {
        const auto kind = documents::documentKindOf(files.front());
        if (kind == documents::DocumentKind::Tuning) {
            return reportOnTuning(files.front());
        }
        if (kind == documents::DocumentKind::Capture) {
            KS_TRY(capture, kernels::openCapture(files.front(), console.task()));
            return kernels::captureReport(std::make_shared<const kernels::Capture>(std::move(capture)));
        }
        if (kind == documents::DocumentKind::Profile) {
            return kernels::loadProfile(files.front()).map(kernels::profileReport);
        }
        KS_TRY(question, m_cache.question(files));
        if (kind == documents::DocumentKind::Artifact && files.size() == 1 && question.entries.empty()) {
            KS_TRY(inventory, artifacts::takeInventory(files.front(), {}, console.task()));
            if (!inventory.isFolder && inventory.artifacts.size() == 1
                && inventory.artifacts.front()->as<artifacts::om::Model>()) {
                return artifacts::artifactReport(inventory.artifacts.front());
            }
        }
        KS_TRY(study, caches::studyCache(question, {}, console.task()));
        KS_CHECK(caches::refuseToOverwrite(study, m_output));
        return caches::explanationReport(study.explanation, study.baseline);
    }

    std::vector<std::string> m_files;
    std::string m_output;
    std::string m_across;
    std::string m_down;
    bool m_join = false;
    CacheOptions m_cache;
};

} // namespace

CommandPtr reportCommand()
{
    return std::make_unique<ReportCommand>();
}

} // namespace ks::cli
