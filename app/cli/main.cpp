#include "app/cli/artifacts/commands.h"
#include "app/cli/caches/commands.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/lack_of_memory.h"
#include "app/cli/option_parser.h"
#include "app/cli/profiles/commands.h"
#include "app/cli/remote_inputs.h"
#include "app/cli/report.h"
#include "app/cli/verbose_log.h"
#include "core/base/strings.h"
#include "core/documents/output_guard.h"
#include "core/documents/tuning_outputs.h"
#include "core/os/remote/fetch_scope.h"
#include "core/os/remote/remote_files.h"
#include "core/os/terminal.h"
#include "core/os/unpacked.h"
#include "core/text/language.h"
#include "core/text/text_codec.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace ks::cli {
namespace {

constexpr int couldNotDoIt = 2;

class Program {
public:
    Program()
    {
        m_parser.description(text::translated(
            Text::tr("Inspect Ascend kernels and models, explain cache misses, and time OpenCL kernels.")));
        m_parser.set_version_flag("--version", "Kernelscope " KERNELSCOPE_VERSION);
        m_parser.require_subcommand(0, 1);
        // On Windows too, a word that starts with a slash is a path.
        m_parser.allow_windows_style_options(false);
        m_parser.footer(
            text::translated(Text::tr("Exit status: 0 done, and the answer is yes; 1 done, and the answer is no; "
                                      "2 could not do it."))
            + "\n"
            + text::translated(Text::tr("A file or folder to open may be HOST:PATH, which is read through ssh.")));
        m_parser.add_flag("--json", m_output.json)->group("");
        addVerboseFlag(m_parser);
        add(m_parser, artifactCommands());
        add(m_parser, cacheCommands());
        add(m_parser, profileCommands());
        add(m_parser,
            {{"report", reportCommand(),
                Text::tr("Write one HTML page on models, folders, traces, profiles and tunings")}});
        add(m_parser, kernelCommands());
    }

    int run(int argc, char** argv)
    {
        try {
            m_parser.parse(shieldedLastFirst(std::span(argv, argv + argc).subspan(1)));
        } catch (const CLI::Success& request) {
            return m_parser.exit(request);
        } catch (const CLI::ParseError& error) {
            return refuse({argv, argv + argc}, Text::tr("%1. See --help.", error.what()));
        }
        const auto chosen = std::ranges::find_if(m_commands, [](const auto& each) { return each.first->parsed(); });
        if (chosen == m_commands.end()) {
            std::cerr << m_parser.help();
            return refuse({argv, argv + argc}, Text::tr("name a command"));
        }
        if (m_output.json && (m_output.csv || !m_output.table.empty())) {
            return refuse({argv, argv + argc}, Text::tr("--json cannot go with --csv or --table"));
        }
        if (m_output.json && !m_output.html.empty()) {
            return refuse({argv, argv + argc}, Text::tr("--json cannot go with --html"));
        }
        if (m_verbose) {
            m_printedLog = printLog(KERNELSCOPE_VERSION);
        }
        const std::vector<Path> words(argv + 1, argv + argc);
        Console console(m_output, joined(words, " ", std::mem_fn(&Path::utf8)));
        const auto answer =
            checkPage(words, *chosen->second).and_then([&] { return guarded(*chosen->second, console); });
        os::releaseUnpackedExcept({});
        os::releaseHostsExcept({});
        if (!answer) {
            console.error(answer.error());
        }
        return answer ? static_cast<int>(*answer) : couldNotDoIt;
    }

private:
    /// Any other word of the command line may be an input.
    Result<> checkPage(std::vector<Path> words, Command& command) const
    {
        if (m_output.html.empty()) {
            return {};
        }
        for (const Option& option : command.options()) {
            const auto* output = std::get_if<Output>(&option.target);
            if (output && !output->path().empty()) {
                KS_CHECK(documents::checkOutputsDiffer({output->path(), m_output.html}));
            }
        }
        if (const auto own = std::ranges::find(words, m_output.html); own != words.end()) {
            words.erase(own);
        }
        std::erase(words, "-");
        return documents::checkOutput(m_output.html, documents::OutputKind::Page, words);
    }

    static Result<Answer> guarded(Command& command, Console& console)
    {
        try {
            return os::fetchingUnder(console.task(), [&]() -> Result<Answer> {
                KS_CHECK(reachRemoteInputs(command.options(), console));
                KS_TRY(answer, command.run(console));
                KS_CHECK(console.finish());
                return answer;
            });
        } catch (const std::bad_alloc&) {
            return outOfMemory();
        } catch (const std::system_error& error) {
            if (error.code() != std::errc::resource_unavailable_try_again) {
                throw;
            }
            return fail(ErrorKind::Limit, Text::tr("out of memory, or over the limit on threads"));
        }
    }

    static int refuse(const std::vector<std::string_view>& words, Text why)
    {
        Console({.json = std::ranges::count(words, "--json") > 0}).error({ErrorKind::Usage, std::move(why)});
        return couldNotDoIt;
    }

    void add(CLI::App& parent, const std::vector<NamedCommand>& commands)
    {
        for (const NamedCommand& named : commands) {
            CLI::App& parser = *parent.add_subcommand(named.name, text::translated(named.help));
            if (named.command) {
                addOptions(parser, named.command);
            } else {
                parser.require_subcommand(1);
                parser.add_flag("--json", m_output.json)->group("");
                addVerboseFlag(parser);
                add(parser, named.subcommands);
            }
        }
    }

    void addOptions(CLI::App& parser, const std::shared_ptr<Command>& command)
    {
        for (const Option& option : command->options()) {
            declare(parser, option);
        }
        declare(parser, {"--json", &m_output.json, Text::tr("Print only JSON")});
        addTableOption(parser, *command);
        declare(parser, {"--csv", &m_output.csv, Text::tr("Print the table as CSV")});
        if (command->hasPage()) {
            declare(parser, {"--html", Output{&m_output.html}, Text::tr("Also write the answer as an HTML page")});
        }
        declare(parser, {"--keep-paths", &m_output.keepPaths, Text::tr("Leave home-folder paths in CSV and HTML")});
        addVerboseFlag(parser);
        m_commands.emplace_back(&parser, command);
    }

    void addTableOption(CLI::App& parser, const Command& command)
    {
        const auto aliases = command.tableAliases();
        Text help = Text::tr("Print only the table of this name, or all of them with \"all\"");
        for (const auto& [alias, name] : aliases) {
            help = Text::tr("%1. %2 is an alias of %3", help, alias, name);
        }
        declare(parser, {"--table", &m_output.table, help});
        parser.get_option("--table")->transform(CLI::Transformer(aliases).description(""));
    }

    void addVerboseFlag(CLI::App& parser)
    {
        declare(parser,
            {"--verbose", &m_verbose,
                Text::tr("Print a log of processes, devices and OpenCL calls on standard error")});
    }

    CLI::App m_parser{"", "kernelscope-cli"};
    OutputOptions m_output;
    bool m_verbose = false;
    std::unique_ptr<os::LogListener> m_printedLog;
    std::vector<std::pair<CLI::App*, std::shared_ptr<Command>>> m_commands;
};

} // namespace
} // namespace ks::cli

int main(int argc, char** argv)
{
    ks::cli::prepareForLackOfMemory(std::span(argv, argv + argc));
    try {
        int programOnly = 1;
        const QCoreApplication application(programOnly, argv);
        ks::os::prepareCommandLineProgram();
        QCoreApplication::setApplicationVersion(KERNELSCOPE_VERSION);
        ks::text::useLanguage({}, ks::text::QtWords::English);
        return ks::cli::Program().run(argc, argv);
    } catch (const std::bad_alloc&) {
        ks::cli::exitForLackOfMemory();
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return ks::cli::couldNotDoIt;
    }
}
