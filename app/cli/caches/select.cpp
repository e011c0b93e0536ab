#include "core/caches/select/select.h"
#include "app/cli/caches/commands.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Select : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"PACKAGE", &m_request.package, Text::tr("An op package's folder, or one of its index files"), true},
            {"REQUEST", &m_request.call.text,
                Text::tr("A descriptor, with or without outputs, or the runtime's error, such as \"Cannot find binary "
                         "for op\""),
                true},
            {"--op", &m_request.opType, Text::tr("The operator, for a pasted key that does not name it")},
            {"--soc", &m_request.soc, Text::tr("The chip, such as ascend910b. Default: each one that the package has")},
            {"--mode", modeChoice(), Text::tr("The implementation mode, such as high_performance")},
            {"--deterministic", &m_request.deterministic, Text::tr("The call asks for a deterministic kernel")}};
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(selection, caches::selectBinary(m_request, console.task()));
        if (console.wantsJson()) {
            console.json(caches::toJson(selection));
        } else {
            KS_CHECK(console.show(caches::report(selection)));
        }
        return yesIf(selection.isServed());
    }

private:
    Choice modeChoice()
    {
        Choice choice{.take = [this](std::size_t index) { m_request.mode = index; }};
        choice.names.assign(artifacts::implementationModes.begin(), artifacts::implementationModes.end());
        return choice;
    }

    caches::SelectRequest m_request;
};

} // namespace

CommandPtr selectCommand()
{
    return std::make_unique<Select>();
}

} // namespace ks::cli
