#include "app/cli/shared_options.h"
#include "core/kernels/sources/library_report.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Kernels : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.withOverrides(
            {{"DIR", &m_folder, Text::tr("oneDNN, Arm Compute Library, or any folder of .cl files"), true},
                {"--search", &m_search, Text::tr("List only what holds this text, and the lines that do")}});
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(overrides, m_shared.overrides());
        KS_TRY(tree, kernels::scanTree(m_folder, console.task()));
        std::ranges::move(tree.problemsWith(overrides), std::back_inserter(tree.problems));
        const kernels::LibraryView view{
            std::make_shared<const kernels::SourceTree>(std::move(tree)), std::move(overrides), m_search};
        if (console.wantsJson()) {
            console.warn(view.tree->problems);
            console.json(kernels::toJson(view));
        } else {
            KS_CHECK(console.show(kernels::libraryReport(view)));
        }
        return Answer::Yes;
    }

private:
    std::string m_folder;
    std::string m_search;
    KernelOptions m_shared;
};

} // namespace

CommandPtr kernelsCommand()
{
    return std::make_unique<Kernels>();
}

} // namespace ks::cli
