#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/kernels/sources/list_kernels.h"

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
        KS_TRY(list,
            kernels::listKernels(
                {.folder = m_folder, .overrides = std::move(overrides), .search = m_search}, console.task()));
        if (console.wantsJson()) {
            console.warn(list.problems);
            console.json(kernels::toJson(list));
        } else {
            KS_CHECK(console.show(kernels::report(list)));
        }
        return Answer::Yes;
    }

private:
    Path m_folder;
    std::string m_search;
    KernelOptions m_shared;
};

} // namespace

CommandPtr kernelsCommand()
{
    return std::make_unique<Kernels>();
}

} // namespace ks::cli
