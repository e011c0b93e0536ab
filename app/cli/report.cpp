#include "app/cli/report.h"

#include "app/cli/caches/cache_options.h"
#include "core/documents/html_report.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class ReportCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_cache.after(
            {{"FILE", &m_files,
                 Text::tr("Traces, models, folders, captures, saved profiles and tuning results; each gets a section"),
                 true},
                {"-o,--output", Output{&m_request.output}, Text::tr("The HTML page to write"), true},
                {"--across", &m_request.across,
                    Text::tr("The parameter along a tuning's heat map. Default: the one with the most values")},
                {"--down", &m_request.down, Text::tr("The parameter down it")},
                {"--join", &m_request.join, Text::tr("Replay the files as one trace, as explain does")}});
    }

    bool hasPage() const override { return false; }

    Result<Answer> run(Console& console) override
    {
        KS_SET(m_request.files, m_cache.request(m_files));
        m_request.homePaths = console.homePaths();
        KS_TRY(result, documents::writeHtmlReport(m_request, console.task()));
        console.warn(result.problems);
        if (console.wantsJson()) {
            console.json(documents::toJson(result));
        } else {
            console.line(documents::report(result).headline);
        }
        return Answer::Yes;
    }

private:
    std::vector<Path> m_files;
    documents::HtmlReportRequest m_request;
    CacheOptions m_cache;
};

} // namespace

CommandPtr reportCommand()
{
    return std::make_unique<ReportCommand>();
}

} // namespace ks::cli
