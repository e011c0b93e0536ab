#include "app/cli/option_parser.h"

#include "core/base/strings.h"
#include "core/text/text_codec.h"

#include <CLI/CLI.hpp>

namespace ks::cli {
namespace {

std::string unshielded(std::string word)
{
    std::erase(word, '\0');
    return word;
}

/// CLI11 would read "010" as eight, so it only ever sees a number in its plain decimal spelling.
template <class Number>
CLI::Validator inDecimal()
{
    const auto respell = [](std::string& word) {
        const auto number = parseNumber<Number>(word);
        if (!number) {
            return text::translated(Text::tr("takes a number, not %1", word));
        }
        if constexpr (std::integral<Number>) {
            word = std::to_string(*number);
        }
        return std::string();
    };
    return {respell, ""};
}

/// Adds one option to a parser, by the type of its target.
class OptionDeclarer {
public:
    OptionDeclarer(CLI::App& parser, const Option& option)
        : m_parser(parser)
        , m_name(option.name)
        , m_help(text::translated(option.help))
    {
    }

    CLI::Option* operator()(bool* target) const { return m_parser.add_flag(m_name, *target, m_help); }
    CLI::Option* operator()(std::optional<std::int64_t>* target) const
    {
        return number<std::int64_t>([target](std::int64_t value) { *target = value; });
    }
    CLI::Option* operator()(std::optional<double>* target) const
    {
        return number<double>([target](double value) { *target = value; });
    }

    /// A string or a path, or an optional one.
    template <class Word>
    CLI::Option* operator()(Word* target) const
    {
        return m_parser.add_option_function<std::string>(
            m_name, [target](const std::string& word) { *target = word; }, m_help);
    }

    template <class Word>
    CLI::Option* operator()(std::vector<Word>* target) const
    {
        const auto take = [target](
                              const std::vector<std::string>& words) { target->assign(words.begin(), words.end()); };
        return m_parser.add_option_function<std::vector<std::string>>(m_name, take, m_help)
            ->allow_extra_args(!m_name.starts_with('-'))
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }

    CLI::Option* operator()(std::optional<std::chrono::milliseconds>* target) const
    {
        return number<double>([target, name = m_name](double seconds) {
            // CLI11's ranges have no open end, and let NaN through.
            if (std::isnan(seconds) || seconds <= 0 || seconds > 1e7) {
                throw CLI::ValidationError(
                    text::translated(Text::tr("%1 takes a number of seconds above 0, up to 10000000", name)));
            }
            *target = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
        });
    }

    CLI::Option* operator()(const Count& count) const
    {
        const CLI::Range range(static_cast<std::int64_t>(count.least), static_cast<std::int64_t>(count.most));
        const std::string limits =
            std::to_string(count.least) + ".." + (count.most < INT64_MAX ? std::to_string(count.most) : "");
        return number<std::int64_t>([count](std::int64_t value) {
            *count.target = value;
        })->check(range.description(limits));
    }

    CLI::Option* operator()(const Output& output) const { return std::visit(*this, output.target); }

    CLI::Option* operator()(const Choice& choice) const
    {
        const auto take = [choice](const std::string& name) {
            choice.take(static_cast<std::size_t>(std::ranges::find(choice.names, name) - choice.names.begin()));
        };
        return m_parser.add_option_function<std::string>(m_name, take, m_help)
            ->transform(CLI::IsMember(choice.names, CLI::ignore_case));
    }

private:
    template <class Number>
    CLI::Option* number(const std::function<void(const Number&)>& take) const
    {
        return m_parser.add_option_function<Number>(m_name, take, m_help)
            ->transform(inDecimal<Number>())
            ->type_name("NUMBER");
    }

    CLI::App& m_parser;
    std::string m_name;
    std::string m_help;
};

} // namespace

void declare(CLI::App& parser, const Option& option)
{
    std::visit(OptionDeclarer(parser, option), option.target)->required(option.required)->transform(unshielded);
}

std::vector<std::string> shieldedLastFirst(std::span<char*> arguments)
{
    std::vector<std::string> words(arguments.rbegin(), arguments.rend());
    for (std::string& word : words) {
        if (word.starts_with('[') && word.ends_with(']')) {
            word.push_back('\0');
        }
    }
    return words;
}

} // namespace ks::cli
