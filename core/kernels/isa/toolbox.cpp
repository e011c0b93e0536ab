#include "core/kernels/isa/toolbox.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

namespace ks::kernels {

Toolbox::Toolbox(os::ScratchFolder folder, std::chrono::milliseconds limit, Task task)
    : m_folder(std::move(folder))
    , m_limit(limit)
    , m_task(std::move(task))
{
}

Result<Toolbox> Toolbox::open(std::chrono::milliseconds limit, Task task)
{
    KS_TRY(folder, os::ScratchFolder::make());
    return Toolbox(std::move(folder), limit, std::move(task));
}

Result<> Toolbox::writeProgram(const runtime::ProgramSource& source) const
{
    for (const runtime::HeaderFile& header : source.headers) {
        KS_CHECK(write(header.name, header.text));
    }
    return write(sourceName, source.text);
}

Result<std::string> Toolbox::read(const Path& name) const
{
    return os::readFile(m_folder.path() / name, 1024 * os::mebibyte);
}

Result<os::ProgramOutput> Toolbox::run(const Path& program, std::vector<std::string> arguments) const
{
    // A compiler that is stopped leaves its own temporary files behind, so they go with the folder.
    KS_TRY(ran,
        os::outputOf({.program = program,
                         .arguments = std::move(arguments),
                         .environment = {{"TMPDIR", m_folder.path().utf8()}},
                         .folder = m_folder.path()},
            m_limit, m_task));
    if (ran.end.isSudden()) {
        return fail(ErrorKind::Crash,
            Text::tr(
                "%1 ended with %2: %3", program.fileName(), os::endText(ran.end), abridged(trimmed(ran.errors), 500)));
    }
    return std::move(ran);
}

Result<std::string> Toolbox::outputOf(const Path& program, std::vector<std::string> arguments) const
{
    KS_TRY(ran, run(program, std::move(arguments)));
    if (!ran.succeeded()) {
        return badInput(Text::tr(
            "%1 ended with %2: %3", program.fileName(), os::endText(ran.end), abridged(trimmed(ran.errors), 500)));
    }
    return std::move(ran.output);
}

std::optional<LlvmTool> Toolbox::findLlvm(const std::string& name) const
{
    constexpr int releasesAhead = 10;
    for (int release = leastLlvm; release < leastLlvm + releasesAhead; ++release) {
        if (const auto program = os::findProgram(name + "-" + std::to_string(release))) {
            return LlvmTool{*program, release};
        }
    }
    const auto program = os::findProgram(name);
    const std::string version = program ? outputOf(*program, {"--version"}).value_or("") : "";
    const int release = parseNumber<int>(leadingDigits(after(version, "version ").value_or(""))).value_or(0);
    if (release < leastLlvm) {
        return std::nullopt;
    }
    return LlvmTool{*program, release};
}

Failure missingTool(std::string_view what, const Text& remedy)
{
    return Failure(Error{.kind = ErrorKind::Device,
        .message = Text::tr("%1 is not found; %2", what, os::installAdvice(remedy)),
        .reason = noCompilerReason});
}

std::vector<std::string> namesMatching(const char* pattern, std::string_view text)
{
    std::vector<std::string> names;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text::toQString(text))) {
        if (std::string name = match.captured(1).toStdString(); std::ranges::count(names, name) == 0) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

} // namespace ks::kernels
