#include "core/kernels/isa/isa.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/compiler_options.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/kernels/isa/targets.h"

namespace ks::cli {
namespace {

class IsaCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.withOverrides(m_compiler.after({
            {"FILE", &m_file,
                Text::tr("A source or a launch; or an AMD code object, a zebin, a cubin or PTX, also in a pack")},
            {"--target", &m_target, Text::tr("Build for this GPU, which need not be present: gfx1100, dg2-g10, sm_86")},
            {"--targets", &m_listsTargets,
                Text::tr("List the targets, and what to install for those that are missing")},
            {"--payload", &m_payload, Text::tr("Which binary, in a file that holds several")},
            {"--group-size", Count{.target = &m_groupSize, .least = 1},
                Text::tr("Work-items in a group, for the occupancy. Default: the launch's")},
            {"--timeout", &m_timeout, Text::tr("Seconds for the compiler. Default: 600")},
        }));
    }

    Result<Answer> run(Console& console) override
    {
        if (m_listsTargets) {
            KS_TRY(list, kernels::listTargets(console.task()));
            KS_CHECK(printResult(console, list));
            return Answer::Yes;
        }
        if (!m_file) {
            return fail(ErrorKind::Usage, Text::tr("name a file, or ask for --targets"));
        }
        KS_TRY(result, analyse(*m_file, console));
        KS_CHECK(printResult(console, result));
        return yesIf(result.built);
    }

private:
    Result<kernels::IsaResult> analyse(const Path& file, Console& console) const
    {
        KS_TRY(target, targetIfNamed(m_target));
        const kernels::IsaOptions options{.kernel = m_compiler.kernel(),
            .groupSize = m_groupSize,
            .limit = m_timeout.value_or(kernels::buildTimeout)};
        using enum documents::DocumentKind;
        const auto kind = documents::documentKindOf(file);
        // A source need not look like one, so what is not known counts as one if a target is named.
        const bool isSource = kind == KernelSource || kind == Launch || (!kind && target);
        if (!isSource) {
            return kernels::readIsa({{.file = file, .name = m_payload}, target, options}, console.task());
        }
        if (!target) {
            return fail(ErrorKind::Usage,
                Text::tr("a source needs --target, such as gfx1100, dg2-g10 or sm_86; --targets lists them"), {file});
        }
        KS_TRY(overrides, m_shared.overrides());
        KS_TRY(program, m_compiler.program(file, std::move(overrides), console));
        return kernels::compileIsa({std::move(program), *target, options}, console.task());
    }

    std::optional<Path> m_file;
    std::optional<std::string> m_target;
    bool m_listsTargets = false;
    std::optional<std::string> m_payload;
    std::optional<std::uint64_t> m_groupSize;
    std::optional<std::chrono::milliseconds> m_timeout;
    CompilerOptions m_compiler;
    KernelOptions m_shared;
};

} // namespace

CommandPtr isaCommand()
{
    return std::make_unique<IsaCommand>();
}

} // namespace ks::cli
