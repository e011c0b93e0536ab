#include "app/cli/command.h"
#include "app/cli/lack_of_memory.h"
#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/text/language.h"
#include "core/text/text_codec.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace ks::cli {
namespace {

constexpr int couldNotDoIt = 2;

/// CLI11 takes a word such as "[old]" for a list. A NUL, which no argument can hold, hides its closing bracket.
std::vector<std::string> shieldedLastFirst(std::span<char*> arguments)
{
    std::vector<std::string> words(arguments.rbegin(), arguments.rend());
    for (std::string& word : words) {
        word.append(word.starts_with('[') && word.ends_with(']') ? 1 : 0, '\0');
    }
    return words;
}

std::string unshielded(std::string word)
{
    std::erase(word, '\0');
    return word;
}

void declare(CLI::App& parser, const Option& option)
{
    const std::string help = text::translated(option.help);
    const auto number = [&]<class Number>(std::optional<Number>* target) {
        const auto take = [target, name = option.name](const std::string& text) {
            *target = parseNumber<Number>(text);
            if (!*target) {
                throw CLI::ConversionError(text::translated(Text::tr("%1 takes a number, not %2", name, text)));
            }
        };
        return parser.add_option_function<std::string>(option.name, take, help)->type_name("NUMBER");
    };
    const auto words = [&](std::vector<std::string>* target) {
        return parser.add_option(option.name, *target, help)
            ->allow_extra_args(!option.name.starts_with('-'))
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    };
    const auto maybeText = [&](std::optional<std::string>* target) {
        return parser.add_option_function<std::string>(
            option.name, [target](const std::string& text) { *target = text; }, help);
    };
    std::visit(
        Overloaded{number, words, maybeText, [&](bool* target) { return parser.add_flag(option.name, *target, help); },
            [&](std::string* target) { return parser.add_option(option.name, *target, help); }},
        option.target)
        ->required(option.required)
        ->transform(unshielded);
}

class Program {
public:
    Program()
    {
        m_parser.description(text::translated(
            Text::tr("Inspect Ascend kernels and models, explain cache misses, and time OpenCL kernels.")));
        m_parser.set_version_flag("--version", "Kernelscope " KERNELSCOPE_VERSION);
        m_parser.require_subcommand(0, 1);
        m_parser.footer(
            text::translated(Text::tr("Exit status: 0 done, and the answer is yes; 1 done, and the answer is no; "
                                      "2 could not do it.")));
        m_parser.add_flag("--json", m_output.json)->group("");
        add(m_parser, "inspect", inspectCommand(), Text::tr("List the packs, stores and models in files and folders"));
        add(m_parser, "verify", verifyCommand(), Text::tr("Check every digest and structure"));
        add(m_parser, "diff", diffCommand(), Text::tr("Show what B adds, removes or changes"));
        add(m_parser, "extract", extractCommand(), Text::tr("Write libraries and kernels to files"));
        add(m_parser, "payload", payloadCommand(), Text::tr("Show a kernel or library: ELF, text or bytes"));
        CLI::App& store =
            *m_parser.add_subcommand("store", text::translated(Text::tr("Build a store, or write an edited copy")));
        store.require_subcommand(1);
        store.add_flag("--json", m_output.json)->group("");
        add(store, "build", storeBuildCommand(), Text::tr("Write a store from a manifest"));
        add(store, "add", storeAddCommand(), Text::tr("Write a copy with more items"));
        add(store, "replace", storeReplaceCommand(), Text::tr("Write a copy with one payload replaced"));
        add(store, "remove", storeRemoveCommand(), Text::tr("Write a copy with fewer items"));
        add(m_parser, "entries", entriesCommand(), Text::tr("List the descriptors in any artifact or trace"));
        add(m_parser, "compare", compareCommand(), Text::tr("Say whether a cache entry serves a request, and why not"));
        add(m_parser, "explain", explainCommand(), Text::tr("Say why the requests of a trace miss, and how to fix it"));
        add(m_parser, "select", selectCommand(),
            Text::tr("Find the prebuilt binary of an op package that serves a call"));
        add(m_parser, "report", reportCommand(), Text::tr("Write one HTML page on traces, profiles and tunings"));
        add(m_parser, "devices", devicesCommand(), Text::tr("List the OpenCL devices and their limits"));
        add(m_parser, "kernels", kernelsCommand(),
            Text::tr("List and search the kernels and headers of a source tree"));
        CLI::App& overrides = *m_parser.add_subcommand(
            "overrides", text::translated(Text::tr("Keep, check and exchange kernel overrides")));
        overrides.require_subcommand(1);
        overrides.add_flag("--json", m_output.json)->group("");
        for (NamedCommand& each : overridesCommands()) {
            add(overrides, each.name, std::move(each.command), each.help);
        }
        add(m_parser, "build", buildCommand(), Text::tr("Compile a source, and place its errors"));
        add(m_parser, "new", newCommand(), Text::tr("Print a launch file drafted from a kernel's signature"));
        add(m_parser, "run", runCommand(), Text::tr("Launch a kernel once and check its output"));
        add(m_parser, "check", checkCommand(),
            Text::tr("Look for bad accesses, races and uninitialised values, under Oclgrind"));
        add(m_parser, "profile", profileCommand(), Text::tr("Time a kernel, or show a saved profile"));
        add(m_parser, "ab", abCommand(), Text::tr("Say whether an override is right, and whether it is faster"));
        add(m_parser, "history", historyCommand(), Text::tr("List a kernel's earlier profiles and A/B attempts"));
        add(m_parser, "peaks", peaksCommand(), Text::tr("Measure a device's peak compute and bandwidth"));
        add(m_parser, "tune", tuneCommand(), Text::tr("Search defines and local sizes for the fastest"));
        add(m_parser, "merge", mergeCommand(), Text::tr("Join the results of a tuning's shards"));
        add(m_parser, "capture", captureCommand(),
            Text::tr("Record a program's OpenCL builds and launches, or show a capture"));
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
        Console console(m_output);
        const auto answer = guarded(*chosen->second, console);
        if (!answer) {
            console.error(answer.error());
        }
        return answer ? static_cast<int>(*answer) : couldNotDoIt;
    }

private:
    static Result<Answer> guarded(Command& command, Console& console)
    {
        try {
            KS_TRY(answer, command.run(console));
            KS_CHECK(console.finish());
            return answer;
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

    void add(CLI::App& parent, const std::string& name, CommandPtr command, const Text& help)
    {
        CLI::App& parser = *parent.add_subcommand(name, text::translated(help));
        for (const Option& option : command->options()) {
            declare(parser, option);
        }
        declare(parser, {"--json", &m_output.json, Text::tr("Print only JSON")});
        declare(parser,
            {"--table", &m_output.table, Text::tr("Print only the table of this name, or all of them with \"all\"")});
        declare(parser, {"--csv", &m_output.csv, Text::tr("Print the table as CSV")});
        declare(parser, {"--keep-paths", &m_output.keepPaths, Text::tr("Leave home-folder paths in CSV and HTML")});
        m_commands.emplace_back(&parser, std::move(command));
    }

    CLI::App m_parser{"", "kernelscope-cli"};
    OutputOptions m_output;
    std::vector<std::pair<CLI::App*, CommandPtr>> m_commands;
};

} // namespace
} // namespace ks::cli

int main(int argc, char** argv)
{
    ks::cli::prepareForLackOfMemory(std::span(argv, argv + argc));
    try {
        int programOnly = 1;
        const QCoreApplication application(programOnly, argv);
        ks::text::useLanguage({}, ks::text::QtWords::English);
        return ks::cli::Program().run(argc, argv);
    } catch (const std::bad_alloc&) {
        ks::cli::exitForLackOfMemory();
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return ks::cli::couldNotDoIt;
    }
}
