#include "app/cli/artifacts/commands.h"
#include "app/cli/artifacts/format_option.h"
#include "app/cli/right_command.h"
#include "app/cli/text_layout.h"
#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/verify.h"
#include "core/kernels/isa/binary_meter.h"
#include "core/os/file.h"
#include "core/profiles/logs/inspect_log.h"
#include "core/profiles/logs/log_files.h"

namespace ks::cli {
namespace {

using LogPtr = std::shared_ptr<const profiles::InspectedLog>;

/// What inspect and verify share: one request for each path, and one answer for all of them.
class PathsCommand : public Command {
public:
    std::vector<Option> options() override
    {
        using enum artifacts::Loader;
        const std::vector<std::pair<std::string, artifacts::Loader>> loaders{
            {artifacts::loaderKey(Ge), Ge}, {artifacts::loaderKey(MindSpore), MindSpore}};
        return {
            {.name = "PATH",
                .target = &m_paths,
                .help = Text::tr("Files, or folders or archives to search"),
                .required = true},
            formatOption(&m_as),
            {"--loader", oneOf(&m_loader, loaders),
                Text::tr("ge or mindspore: each pack that it would refuse is an error")},
        };
    }

    Result<Answer> run(Console& console) final
    {
        for (const Path& path : m_paths) {
            KS_TRY(log, m_as ? nullptr : readIfLog(path, console));
            if (log) {
                m_logs.push_back(std::move(log));
                continue;
            }
            const auto withAdvice = [&](Error error) { return withRightCommand(std::move(error), path); };
            KS_TRY(result, runOn({.path = path, .as = m_as, .loader = m_loader}, console).map_error(withAdvice));
            m_results.push_back(std::move(result));
        }
        if (console.wantsJson()) {
            std::vector<text::JsonOut> logs;
            for (const LogPtr& log : m_logs) {
                logs.push_back(profiles::toJson(*log));
                console.warn(log->problems);
            }
            artifacts::writeJson(m_results, [&](std::string_view piece) { console.write(piece); }, logs);
        } else {
            for (const artifacts::InspectResult& result : m_results) {
                KS_CHECK(show(console, result));
            }
            for (const LogPtr& log : m_logs) {
                KS_CHECK(showLog(console, log));
            }
        }
        return yesIf(std::ranges::all_of(m_results, &artifacts::InspectResult::passed));
    }

protected:
    /// Null if the path is no log, or the command takes none.
    virtual Result<LogPtr> readIfLog(const Path& /*path*/, Console& /*console*/) const { return nullptr; }
    virtual Result<artifacts::InspectResult> runOn(const artifacts::VerifyRequest& flags, Console& console) const = 0;
    virtual std::size_t shownTables(const artifacts::InspectResult& result) const = 0;

private:
    Result<> showLog(Console& console, const LogPtr& log) const
    {
        present::Report report = profiles::report(log);
        if (m_paths.size() > 1) {
            report.headline = Text::tr("%1: %2", log->files.front(), report.headline);
        }
        if (log->request.filter.isSet()) {
            std::erase_if(
                report.tables, [](const present::Table& table) { return table.name != profiles::logLineTableName; });
        }
        return console.show(report);
    }

    Result<> show(Console& console, const artifacts::InspectResult& result) const
    {
        present::Report report = artifacts::report(result);
        if (m_paths.size() > 1) {
            report.headline = Text::tr("%1: %2", result.inventory->root, report.headline);
        }
        KS_CHECK(console.show(report, shownTables(result)));
        if (result.file() && console.wantsAllTables()) {
            console.write("\n" + layOut(result.file()->content->metadata()));
        }
        return {};
    }

    std::vector<Path> m_paths;
    const artifacts::ArtifactFormat* m_as = nullptr;
    std::optional<artifacts::Loader> m_loader;
    std::vector<artifacts::InspectResult> m_results;
    std::vector<LogPtr> m_logs;
};

class InspectCommand : public PathsCommand {
public:
    std::vector<Option> options() override
    {
        std::vector<Option> all = PathsCommand::options();
        all.push_back({"--hash", &m_hash, Text::tr("Read the payloads too, and check their digests")});
        Choice keys{.take = [this](std::size_t index) { m_groupBy = static_cast<artifacts::PackKey>(index); }};
        keys.names.assign(artifacts::packKeyNames.begin(), artifacts::packKeyNames.end());
        all.push_back(
            {"--group-by", std::move(keys), Text::tr("Group the packs by operator, shape, chip, device or code")});
        all.push_back(
            {"--level", &m_lines.level, Text::tr("Of a CANN log: list the lines of this level, such as ERROR")});
        all.push_back({"--module", &m_lines.module, Text::tr("List those of this module, such as RUNTIME")});
        all.push_back({"--pid", &m_lines.pid, Text::tr("List those of this process")});
        return all;
    }

protected:
    Result<LogPtr> readIfLog(const Path& path, Console& console) const override
    {
        const auto file = os::File::open(path);
        const bool isLog = path == "-" || (file && !artifacts::recogniseFormat(*file) && profiles::isCannLog(path));
        if (!isLog) {
            if (m_lines.isSet() && os::exists(path)) {
                return fail(ErrorKind::Usage,
                    Text::tr("--level, --module and --pid are for a CANN log, named by its file"), {path});
            }
            return nullptr;
        }
        const bool keepsLines = m_lines.isSet() || console.wantsChosenTable() || console.wantsHtml();
        KS_TRY(
            log, profiles::inspectLog({.paths = {path}, .filter = m_lines, .keepsLines = keepsLines}, console.task()));
        return std::make_shared<const profiles::InspectedLog>(std::move(log));
    }

    Result<artifacts::InspectResult> runOn(const artifacts::VerifyRequest& flags, Console& console) const override
    {
        return artifacts::inspect({.path = flags.path,
                                      .as = flags.as,
                                      .hash = m_hash,
                                      .loader = flags.loader,
                                      .groupBy = m_groupBy,
                                      .comparesCode = !console.wantsJson(),
                                      .meter = kernels::measureBinary},
            console.task());
    }

    /// A graph cache's own table comes before that of its models.
    std::size_t shownTables(const artifacts::InspectResult& result) const override
    {
        return result.inventory->graphs.empty() ? 1 : 2;
    }

private:
    bool m_hash = false;
    profiles::LogFilter m_lines;
    std::optional<artifacts::PackKey> m_groupBy;
};

class VerifyCommand : public PathsCommand {
protected:
    Result<artifacts::InspectResult> runOn(const artifacts::VerifyRequest& flags, Console& console) const override
    {
        return artifacts::verify(flags, console.task());
    }

    std::size_t shownTables(const artifacts::InspectResult& /*result*/) const override { return 0; }
};

} // namespace

CommandPtr inspectCommand()
{
    return std::make_unique<InspectCommand>();
}

CommandPtr verifyCommand()
{
    return std::make_unique<VerifyCommand>();
}

} // namespace ks::cli
