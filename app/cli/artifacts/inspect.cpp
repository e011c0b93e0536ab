#include "app/cli/artifacts/commands.h"
#include "app/cli/artifacts/format_option.h"
#include "app/cli/text_layout.h"
#include "core/artifacts/verify.h"

namespace ks::cli {
namespace {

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
            KS_TRY(result, runOn({.path = path, .as = m_as, .loader = m_loader}, console));
            m_results.push_back(std::move(result));
        }
        if (console.wantsJson()) {
            artifacts::writeJson(m_results, [&](std::string_view piece) { console.write(piece); });
        } else {
            for (const artifacts::InspectResult& result : m_results) {
                KS_CHECK(show(console, result));
            }
        }
        return yesIf(std::ranges::all_of(m_results, &artifacts::InspectResult::passed));
    }

protected:
    virtual Result<artifacts::InspectResult> runOn(const artifacts::VerifyRequest& flags, Console& console) const = 0;
    virtual std::size_t shownTables(const artifacts::InspectResult& result) const = 0;

private:
    Result<> show(Console& console, const artifacts::InspectResult& result) const
    {
        present::Report report = artifacts::report(result);
        if (m_results.size() > 1) {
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
        return all;
    }

protected:
    Result<artifacts::InspectResult> runOn(const artifacts::VerifyRequest& flags, Console& console) const override
    {
        return artifacts::inspect({.path = flags.path,
                                      .as = flags.as,
                                      .hash = m_hash,
                                      .loader = flags.loader,
                                      .groupBy = m_groupBy,
                                      .comparesCode = !console.wantsJson()},
            console.task());
    }

    /// A graph cache's own table comes before that of its models.
    std::size_t shownTables(const artifacts::InspectResult& result) const override
    {
        return result.inventory->graphs.empty() ? 1 : 2;
    }

private:
    bool m_hash = false;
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
