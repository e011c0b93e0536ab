#include "app/cli/command.h"
#include "core/base/strings.h"
#include "core/caches/importers/entry_source.h"
#include "core/caches/select/selection_report.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Select : public Command {
public:
    std::vector<Option> options() override
    {
        return {{"PACKAGE", &m_package, Text::tr("An op package's folder, or one of its index files"), true},
            {"REQUEST", &m_request,
                Text::tr("A descriptor, with or without outputs, or the text of a \"Cannot find bin of op\" error"),
                true},
            {"--op", &m_op, Text::tr("The operator, for a pasted key that does not name it")},
            {"--mode", &m_mode, Text::tr("The implementation mode, such as high_performance")},
            {"--deterministic", &m_deterministic, Text::tr("The call asks for a deterministic kernel")}};
    }

    Result<Answer> run(Console& console) override
    {
        const auto* mode = std::ranges::find(artifacts::implementationModes, lowered(m_mode.value_or("default")));
        if (mode == artifacts::implementationModes.end()) {
            return fail(
                ErrorKind::Usage, Text::tr("--mode takes one of %1", joined(artifacts::implementationModes, ", ")));
        }
        KS_TRY(package, artifacts::readOpPackage(m_package, console.task()));
        KS_TRY(call, caches::readPackageCall(m_request, m_op, package, console.task()));
        call.mode = m_mode ? static_cast<std::size_t>(mode - artifacts::implementationModes.begin()) : call.mode;
        call.deterministic = call.deterministic || m_deterministic;
        const caches::Selection selection = caches::selectBinaries(package, call);
        if (console.wantsJson()) {
            console.json(caches::toJson(selection));
        } else {
            KS_CHECK(console.show(caches::selectionReport(selection)));
        }
        return yesIf(!selection.binaries.empty());
    }

private:
    std::string m_package;
    std::string m_request;
    std::string m_op;
    std::optional<std::string> m_mode;
    bool m_deterministic = false;
};

} // namespace

CommandPtr selectCommand()
{
    return std::make_unique<Select>();
}

} // namespace ks::cli
