#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/compiler_options.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/kernels/device/built_binary.h"
#include "core/kernels/device/preprocessed_text.h"
#include "core/text/text_codec.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class BuildCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after(m_compiler.after({{"FILE", &m_file, Text::tr("An OpenCL C source, or a launch file"),
                                                    true},
            {"--target", &m_target, Text::tr("Build for this GPU, which need not be present: gfx1100, dg2-g10, sm_86")},
            {"--preprocessed", &m_preprocessed,
                Text::tr("Print the text with its headers and macros expanded, and build nothing")},
            {"--binary", Output{&m_binary},
                Text::tr("Write what the driver built to this file: PTX, or its own format")}}));
    }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(request, buildRequest(console));
        if (m_binary) {
            std::vector<Path> inputs = m_shared.inputsWith(m_file);
            std::ranges::move(kernels::includedHeadersOf(request.program), std::back_inserter(inputs));
            KS_CHECK(documents::checkOutput(*m_binary, documents::OutputKind::Binary, inputs));
        }
        if (m_preprocessed) {
            return printPreprocessed(console, {request});
        }
        if (m_binary) {
            KS_TRY(result, kernels::buildBinary({request, m_binary}, console.task()));
            KS_CHECK(result.saved);
            return print(console, result.compilation);
        }
        KS_TRY(compilation, kernels::buildProgram(request, console.task()));
        return print(console, compilation);
    }

private:
    Result<kernels::BuildRequest> buildRequest(Console& console) const
    {
        kernels::BuildRequest request;
        KS_TRY(overrides, m_shared.overrides());
        KS_SET(request.program, m_compiler.program(m_file, std::move(overrides), console));
        KS_SET(request.device, m_shared.device());
        if (m_shared.hasTimeout()) {
            request.device.buildLimit = request.device.timeout;
        }
        if (m_target && (!request.device.device.empty() || !request.device.host.isLocal())) {
            return fail(
                ErrorKind::Usage, Text::tr("--target builds on this machine, in place of --device and --remote"));
        }
        KS_SET(request.target, targetIfNamed(m_target));
        return request;
    }

    static Result<Answer> print(Console& console, const kernels::Compilation& compilation)
    {
        KS_CHECK(printResult(console, compilation));
        return yesIf(compilation.succeeded());
    }

    static Result<Answer> printPreprocessed(Console& console, const kernels::PreprocessRequest& request)
    {
        KS_TRY(result, kernels::preprocessProgram(request, console.task()));
        if (console.wantsJson()) {
            console.json(kernels::toJson(result));
        } else {
            console.write(text::printableLines(result.text));
        }
        return Answer::Yes;
    }

    Path m_file;
    std::optional<std::string> m_target;
    bool m_preprocessed = false;
    std::optional<Path> m_binary;
    CompilerOptions m_compiler;
    KernelOptions m_shared;
};

} // namespace

CommandPtr buildCommand()
{
    return std::make_unique<BuildCommand>();
}

} // namespace ks::cli
