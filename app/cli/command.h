#pragma once

#include "app/cli/console.h"
#include "core/artifacts/artifact.h"

#include <variant>

namespace ks::cli {

/// One argument of a command. A name without a dash is positional, and a list takes any number of words.
struct Option {
    using Target = std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<std::string>*,
        std::optional<std::int64_t>*, std::optional<double>*>;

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
};

using CommandPtr = std::unique_ptr<Command>;

struct NamedCommand {
    std::string name;
    CommandPtr command;
    Text help;
};

CommandPtr inspectCommand();
CommandPtr verifyCommand();
CommandPtr diffCommand();
CommandPtr extractCommand();
CommandPtr payloadCommand();
CommandPtr storeBuildCommand();
CommandPtr storeAddCommand();
CommandPtr storeReplaceCommand();
CommandPtr storeRemoveCommand();
CommandPtr entriesCommand();
CommandPtr compareCommand();
CommandPtr explainCommand();
CommandPtr selectCommand();
CommandPtr reportCommand();
CommandPtr devicesCommand();
CommandPtr kernelsCommand();
std::vector<NamedCommand> overridesCommands();
CommandPtr buildCommand();
CommandPtr abCommand();
CommandPtr newCommand();
CommandPtr runCommand();
CommandPtr checkCommand();
CommandPtr profileCommand();
CommandPtr historyCommand();
CommandPtr peaksCommand();
CommandPtr tuneCommand();
CommandPtr mergeCommand();
CommandPtr captureCommand();

} // namespace ks::cli
