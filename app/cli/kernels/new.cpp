#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/compiler_options.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/caches/importers/entry_source.h"
#include "core/kernels/launch/drafting.h"
#include "core/kernels/launch/launch_text.h"

namespace ks::cli {
namespace {

class New : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after(m_compiler.after(
            {{"FILE", &m_source,
                 Text::tr("An OpenCL C source, named as the launch file will see it; or a launch, with --descriptor"),
                 true},
                {"--descriptor", &m_descriptor,
                    Text::tr("Take the tensors' types and shapes from it, in any form that compare takes")}}));
    }

    bool hasPage() const override { return false; }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(overrides, m_shared.overrides());
        const bool isLaunch = m_descriptor && documents::documentKindOf(m_source) == documents::DocumentKind::Launch;
        std::string text;
        if (isLaunch) {
            KS_SET(text, kernels::readSource(m_source, overrides.edits));
        } else {
            KS_SET(text, draft(console, overrides));
        }
        if (m_descriptor) {
            KS_TRY(descriptor, caches::readDescriptor(*m_descriptor, console.task()));
            KS_SET(text, inFile(kernels::withTensors(text, descriptor.tensors, descriptor.outputs), m_source));
        }
        console.write(text);
        return Answer::Yes;
    }

private:
    Result<std::string> draft(Console& console, const kernels::Overrides& overrides) const
    {
        kernels::DraftRequest request{
            .origin = {.source = m_source, .includeFolders = m_compiler.includeFolders()},
            .kernel = m_compiler.kernel(),
            .overrides = overrides,
        };
        KS_SET(request.device, m_shared.device());
        KS_SET(request.origin.options, m_compiler.options(m_source, overrides, console));
        kernels::JobDiagnostics diagnostics;
        auto outcome = kernels::draftFromSource(request, console.task(), diagnostics);
        showDiagnostics(console, diagnostics.problems);
        KS_TRY(result, std::move(outcome));
        return std::move(result.launchText);
    }

    std::string m_source;
    CompilerOptions m_compiler;
    std::optional<std::string> m_descriptor;
    KernelOptions m_shared;
};

} // namespace

CommandPtr newCommand()
{
    return std::make_unique<New>();
}

} // namespace ks::cli
