#include "app/cli/kernels/compiler_options.h"

#include "core/base/strings.h"
#include "core/documents/document_kind.h"
#include "core/kernels/sources/logged_options.h"

#include <algorithm>

namespace ks::cli {

std::vector<Option> CompilerOptions::after(std::vector<Option> own)
{
    own.insert(own.end(),
        {{"--options", &m_options, Text::tr("Build options")},
            {"-I,--include", &m_folders, Text::tr("A folder of headers")},
            {"--kernel", &m_kernel, Text::tr("Needed when the source has several")},
            {"--log", &m_log, Text::tr("Take the build options from this oneDNN verbose log")},
            {"--log-line", &m_logLine, Text::tr("The line of the build to take. Default: the kernel's first")}});
    return own;
}

Result<std::string> CompilerOptions::options(
    const Path& source, const kernels::Overrides& overrides, Console& console) const
{
    if (!m_log) {
        return m_options;
    }
    KS_TRY(text, kernels::readSource(source, overrides.edits));
    KS_TRY(builds,
        kernels::readLoggedBuilds(
            *m_log, m_kernel.empty() ? kernels::kernelsDefinedIn(text) : std::vector{m_kernel}, console.task()));
    const std::string lines = joined(std::span(builds).first(std::min<std::size_t>(builds.size(), 20)), ", ",
        [](const kernels::LoggedBuild& build) { return std::to_string(build.line); });
    const auto chosen = m_logLine
        ? std::ranges::find(builds, static_cast<std::uint64_t>(*m_logLine), &kernels::LoggedBuild::line)
        : builds.begin();
    if (chosen == builds.end()) {
        return fail(ErrorKind::Usage, Text::tr("--log-line takes one of %1", lines), {*m_log});
    }
    if (builds.size() > 1 && !m_logLine) {
        console.warn({{Severity::Note,
            Text::tr("has %1 different builds of this kernel; the first is used, and --log-line chooses among %2",
                builds.size(), lines),
            {*m_log}}});
    }
    return std::string(trimmed(chosen->options + " " + m_options));
}

std::vector<std::string> CompilerOptions::includeFolders() const
{
    std::vector<std::string> folders;
    std::ranges::transform(m_folders, std::back_inserter(folders), &Path::utf8);
    return folders;
}

Result<kernels::ProgramSpec> CompilerOptions::program(
    const Path& file, kernels::Overrides overrides, Console& console) const
{
    kernels::ProgramSpec program{.source = file, .overrides = std::move(overrides)};
    if (documents::documentKindOf(file) == documents::DocumentKind::Launch) {
        program.launch = file;
    }
    KS_SET(program.options, options(file, program.overrides, console));
    program.includeFolders = m_folders;
    return program;
}

} // namespace ks::cli
