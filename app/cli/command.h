#pragma once

#include "app/cli/console.h"

#include <map>
#include <variant>

namespace ks::cli {

/// One of a few names, in any letter case. A released name that has been replaced stays in the list as an alias.
struct Choice {
    std::vector<std::string> names;
    std::function<void(std::size_t index)> take;
};

/// `Target` is `Value`, or an optional of it.
template <class Value, class Target>
Choice oneOf(Target* target, const std::vector<std::pair<std::string, Value>>& named)
{
    Choice choice{.take = [target, named](std::size_t index) { *target = named.at(index).second; }};
    for (const auto& each : named) {
        choice.names.push_back(each.first);
    }
    return choice;
}

/// A whole number within limits, which count as within.
struct Count {
    std::optional<std::uint64_t>* target;
    std::uint64_t least = 0;
    std::uint64_t most = INT64_MAX;
};

/// A place to write to. Any other path is one to open, and so may be HOST:PATH.
struct Output {
    std::variant<Path*, std::optional<Path>*> target;

    /// Empty if the option was not given.
    Path path() const
    {
        return std::visit([](auto* given) { return std::optional<Path>(*given); }, target).value_or("");
    }
};

/// One argument of a command. A name without a dash is positional, and a list takes any number of words.
/// "--new,--old" keeps a released flag as an alias. A duration is typed in seconds.
struct Option {
    using Target = std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<std::string>*, Path*,
        std::vector<Path>*, std::optional<Path>*, std::optional<std::int64_t>*, std::optional<double>*,
        std::optional<std::chrono::milliseconds>*, Count, Choice, Output>;

    std::string name;
    Target target;
    Text help;
    bool required = false;
};

/// The exit status of a command that did its work. `capture` passes on any status of its program's.
enum class Answer : std::uint8_t { Yes = 0, No = 1 };

inline Answer yesIf(bool yes)
{
    return yes ? Answer::Yes : Answer::No;
}

class Command {
public:
    virtual ~Command() = default;

    /// They point into this object, which holds their values when `run` is called.
    virtual std::vector<Option> options() = 0;
    virtual Result<Answer> run(Console& console) = 0;
    /// False if all that it does is to write a file or a text, so that it has no use for --html.
    virtual bool hasPage() const { return true; }
    /// Released names of its tables, each with the table's name now.
    virtual std::map<std::string, std::string> tableAliases() const { return {}; }
};

using CommandPtr = std::unique_ptr<Command>;

/// A command, or with `subcommands` a group of them, such as `store`.
struct NamedCommand {
    std::string name;
    std::shared_ptr<Command> command;
    Text help;
    std::vector<NamedCommand> subcommands;
};

} // namespace ks::cli
