#pragma once

#include "core/base/path.h"

#include <cstdint>
#include <optional>

namespace ks::present {

/// The arguments with which kernelscope-cli runs a request. Each job builds one from its request.
class CommandLine {
public:
    /// None: the command line cannot give this answer.
    CommandLine() = default;
    /// Such as "explain", or "store add".
    explicit CommandLine(std::string command);

    CommandLine& operand(std::string word);
    CommandLine& file(const Path& path) { return operand(path.utf8()); }
    CommandLine& files(const std::vector<Path>& paths);
    /// An option without a value, if it is wanted.
    CommandLine& flag(std::string name, bool wanted = true);
    /// Left out if the value is empty.
    CommandLine& option(std::string name, std::string value);
    CommandLine& fileOption(std::string name, const Path& path) { return option(std::move(name), path.utf8()); }
    /// Left out if there is no value.
    CommandLine& number(std::string name, std::optional<std::uint64_t> value);

    bool empty() const { return m_command.empty(); }
    /// The command, its operands, then its options. If an operand starts with a dash, the operands come last, behind
    /// "--".
    std::vector<std::string> words() const;

private:
    std::string m_command;
    std::vector<std::string> m_operands;
    std::vector<std::string> m_options;
};

} // namespace ks::present
