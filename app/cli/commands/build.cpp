#include "app/cli/shared_options.h"
#include "core/library/preprocessor.h"
#include "core/platform/output_file.h"
#include "core/platform/text_codec.h"
#include "core/report/library_report.h"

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
        const bool isLaunch = documentKindOf(m_file) == DocumentKind::Launch;
        BuildOrder order{isLaunch ? m_file : "", m_file};
        KS_SET(order.overrides, m_shared.overrides());
        KS_SET(order.options, m_compiler.options(m_file, order.overrides, console));
        order.includeFolders.assign(m_compiler.includeFolders().begin(), m_compiler.includeFolders().end());
        KS_TRY(program, programOf(order));
        if (m_binary) {
            std::vector<Path> inputs = m_shared.inputsWith(m_file);
            for (const auto& [name, header] : program.map.headers) {
                inputs.push_back(header);
            }
            KS_CHECK(checkOutput(*m_binary, OutputKind::Binary, inputs));
        }
        KS_TRY(device, m_shared.device());
        device.buildLimit = m_shared.hasTimeout() ? device.timeout : device.buildLimit;
        KS_TRY(session, DeviceSession::open(device, console.task()));
        if (m_preprocessed) {
            KS_TRY(text, preprocess(program, session.device().extensions, console.task()));
            console.wantsJson() ? console.json({{"text", text}}) : console.write(printableLines(text));
            return Answer::Yes;
        }
        KS_TRY(compilation, compile(session, program));
        if (m_binary && compilation.program) {
            KS_TRY(bytes, session.binaryOf(*compilation.program));
            KS_CHECK(saveFile(*m_binary, bytes));
        }
        if (console.wantsJson()) {
            JsonOut json = diagnosticsJson(compilation.diagnostics);
            json.update({{"kernels", compilation.kernels}, {"build_ns", compilation.buildNs}});
            console.json(json);
        } else {
            KS_CHECK(console.show(compilationReport(compilation)));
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
