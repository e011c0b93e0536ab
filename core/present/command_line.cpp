#include "core/present/command_line.h"

#include "core/base/strings.h"

#include <algorithm>

namespace ks::present {

CommandLine::CommandLine(std::string command)
    : m_command(std::move(command))
{
}

CommandLine& CommandLine::operand(std::string word)
{
    m_operands.push_back(std::move(word));
    return *this;
}

CommandLine& CommandLine::files(const std::vector<Path>& paths)
{
    std::ranges::transform(paths, std::back_inserter(m_operands), &Path::utf8);
    return *this;
}

CommandLine& CommandLine::flag(std::string name, bool wanted)
{
    if (wanted) {
        m_options.push_back(std::move(name));
    }
    return *this;
}

CommandLine& CommandLine::option(std::string name, std::string value)
{
    if (!value.empty()) {
        m_options.push_back(std::move(name));
        m_options.push_back(std::move(value));
    }
    return *this;
}

CommandLine& CommandLine::number(std::string name, std::optional<std::uint64_t> value)
{
    return option(std::move(name), value ? std::to_string(*value) : "");
}

std::vector<std::string> CommandLine::words() const
{
    if (empty()) {
        return {};
    }
    // A subcommand, such as "store add", is two words.
    const std::vector<std::string_view> command = split(m_command, ' ');
    std::vector<std::string> words(command.begin(), command.end());
    const auto append = [&](const std::vector<std::string>& more) {
        words.insert(words.end(), more.begin(), more.end());
    };
    const auto looksLikeOption = [](const std::string& word) { return word.size() > 1 && word.starts_with('-'); };
    if (std::ranges::any_of(m_operands, looksLikeOption)) {
        append(m_options);
        words.emplace_back("--");
        append(m_operands);
    } else {
        append(m_operands);
        append(m_options);
    }
    return words;
}

} // namespace ks::present
