#include "app/cli/shared_options.h"
#include "core/kernels/sources/library_report.h"
#include "core/kernels/sources/preprocessor.h"
#include "core/os/output_file.h"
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
            {"--preprocessed", &m_preprocessed,
                Text::tr("Print the text with its headers and macros expanded, and build nothing")},
            {"--binary", &m_binary, Text::tr("Write what the driver built to this file: PTX, or its own format")}}));
    }

    Result<Answer> run(Console& console) override
    {
        const bool isLaunch = documents::documentKindOf(m_file) == documents::DocumentKind::Launch;
        kernels::BuildOrder order{isLaunch ? m_file : "", m_file};
        KS_SET(order.overrides, m_shared.overrides());
        KS_SET(order.options, m_compiler.options(m_file, order.overrides, console));
        order.includeFolders.assign(m_compiler.includeFolders().begin(), m_compiler.includeFolders().end());
        KS_TRY(program, kernels::programOf(order));
        if (m_binary) {
            std::vector<Path> inputs = m_shared.inputsWith(m_file);
            for (const auto& [name, header] : program.map.headers) {
                inputs.push_back(header);
            }
            KS_CHECK(documents::checkOutput(*m_binary, documents::OutputKind::Binary, inputs));
        }
        KS_TRY(device, m_shared.device());
        device.buildLimit = m_shared.hasTimeout() ? device.timeout : device.buildLimit;
        KS_TRY(session, kernels::DeviceSession::open(device, console.task()));
        if (m_preprocessed) {
            KS_TRY(text, kernels::preprocess(program, session.device().extensions, console.task()));
            console.wantsJson() ? console.json({{"text", text}}) : console.write(text::printableLines(text));
            return Answer::Yes;
        }
        KS_TRY(compilation, kernels::compile(session, program));
        if (m_binary && compilation.program) {
            KS_TRY(bytes, session.binaryOf(*compilation.program));
            KS_CHECK(os::saveFile(*m_binary, bytes));
        }
        if (console.wantsJson()) {
            text::JsonOut json = kernels::diagnosticsJson(compilation.diagnostics);
            json.update({{"kernels", compilation.kernels}, {"build_ns", compilation.buildNs}});
            console.json(json);
        } else {
            KS_CHECK(console.show(kernels::compilationReport(compilation)));
        }
        return yesIf(compilation.program.has_value());
    }

private:
    std::string m_file;
    bool m_preprocessed = false;
    std::optional<std::string> m_binary;
    CompilerOptions m_compiler;
    KernelOptions m_shared;
};

} // namespace

CommandPtr buildCommand()
{
    return std::make_unique<BuildCommand>();
}

} // namespace ks::cli
