#include "core/kernels/sources/preprocessor.h"

#include "core/kernels/sources/diagnostics.h"
#include "core/os/file.h"
#include "core/os/program_output.h"
#include "core/os/scratch_folder.h"
#include "core/runtime/protocol/build_options.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

namespace ks::kernels {
namespace {

std::vector<std::string> macrosOf(const std::string& options, const std::vector<std::string>& extensions)
{
    static const QRegularExpression standard(R"(-cl-std=CL(\d)\.(\d))");
    std::string number = "120";
    if (const auto version = standard.match(text::toQString(options)); version.hasMatch()) {
        number = (version.captured(1) + version.captured(2) + "0").toStdString();
    }
    std::vector<std::string> macros{
        "-D__OPENCL_VERSION__=" + number, "-D__OPENCL_C_VERSION__=" + number, "-D__ENDIAN_LITTLE__=1"};
    for (const std::string& extension : extensions) {
        macros.push_back("-D" + extension);
    }
    std::vector<std::string> words = runtime::optionWords(options);
    for (std::string& word : words) {
        std::erase(word, '"');
    }
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& word = words[index];
        if (!word.starts_with("-D") && !word.starts_with("-U")) {
            continue;
        }
        if (word.size() > 2) {
            macros.push_back(word);
        } else if (index + 1 < words.size()) {
            macros.push_back(word + words[index + 1]);
        }
    }
    return macros;
}

} // namespace

Result<std::string> preprocess(
    const AssembledProgram& program, const std::vector<std::string>& extensions, const Task& task)
{
    const auto found = os::findProgram("cpp");
    if (!found) {
        return fail(ErrorKind::Device,
            Text::tr("the preprocessed text needs cpp; %1", os::installAdvice(Text::tr("install the package cpp"))));
    }
    KS_TRY(folder, os::ScratchFolder::make());
    for (const runtime::HeaderFile& header : program.source.headers) {
        KS_CHECK(folder.write(header.name, header.text));
    }
    KS_CHECK(folder.write("input.cl", program.source.text));
    os::Invocation cpp{.program = *found,
        .arguments = {"-x", "c", "-undef", "-nostdinc", "-P", "-w", "input.cl", "output.cl"},
        .environment = {{"LC_ALL", "C"}},
        .folder = folder.path()};
    std::ranges::move(macrosOf(program.source.options, extensions), std::back_inserter(cpp.arguments));
    KS_TRY(ran, os::outputOf(cpp, std::chrono::seconds(30), task));
    if (!ran.succeeded()) {
        return Failure(buildError(parseBuildLog(ran.errors, program.map), ran.errors));
    }
    return os::readFile(folder.path() / "output.cl", runtime::maxSourceBytes);
}

} // namespace ks::kernels
