#include "tests/support/support.h"

#include "core/base/strings.h"
#include "core/descriptor/shorthand.h"
#include "core/os/child_process.h"
#include "core/os/output_file.h"
#include "core/runtime/protocol/messages.h"
#include "core/text/qt_text.h"
#include "resources/makers/artifact_maker.h"

#include <QProcess>
#include <nlohmann/json.hpp>

#include <fstream>

namespace ks::test {

Scratch::Scratch()
    : m_path(os::resolvedPath(text::toPath(m_folder.path())) / "my 算子")
{
    ok(os::makeFolder(m_path));
}

Path Scratch::write(const Path& name, std::string_view bytes) const
{
    Path path = m_path / name;
    ok(os::makeFolder(path.parent()));
    std::ofstream(toNative(path), std::ios::binary) << bytes;
    return path;
}

Path Scratch::writePack(const Path& name, const std::string& changes, const std::string& binary) const
{
    text::JsonOut json = make::packJson(name.fileName().utf8(), binary);
    json.merge_patch(text::JsonOut::parse(changes));
    write(name.utf8() + ".o", binary);
    return write(name.utf8() + ".json", text::indented(json));
}

Path Scratch::writeOneDnn(const Path& name) const
{
    Path root = m_path / name / "src/gpu/intel";
    write(root / "ocl_kernel_list.cpp.in", "runtime_kernel_overrides\n");
    write(root / "include/scale.h", "\n#define SCALE 2\n");
    write(root / "sum/one.cl",
        "#include \"dnnl_types.h\"\r\n#include \"gpu/intel/include/scale.h\"\r\n__kernel void one(__global int* o) { "
        "o[0] = SCALE; }\r\n");
    write(root / "pair.cl", "kernel\nvoid left(global int* o) {}\nkernel void right(global int* o) {}\n");
    return root;
}

std::vector<std::string> messagesOf(const Problems& problems)
{
    std::vector<std::string> messages;
    for (const Problem& problem : problems) {
        messages.push_back(located(problem.location, problem.message).english());
    }
    return messages;
}

std::string contentOf(const Path& path)
{
    return ok(os::readFile(path, 1024 * os::mebibyte));
}

descriptor::Descriptor described(std::string_view shorthand)
{
    return ok(descriptor::parseShorthand(shorthand));
}

Path samplePath(const Path& name)
{
    return os::programFolder().parent() / "share/kernelscope/samples" / name;
}

Path frozenPath(const Path& name)
{
    return os::resolvedPath(Path(KERNELSCOPE_SOURCE) / "tests/frozen" / name);
}

Path vectorPath(const Path& name)
{
    return os::resolvedPath(Path(KERNELSCOPE_SOURCE) / "tests/vectors" / name);
}

bool hasSharedFolder()
{
    return std::filesystem::exists(KERNELSCOPE_SOURCE "/../shared");
}

Path sharedPath(const Path& name)
{
    Path path = os::resolvedPath(Path(KERNELSCOPE_SOURCE) / "../shared" / name);
    if (!std::filesystem::exists(toNative(path))) {
        throw std::runtime_error("the shared folder lacks " + name.utf8());
    }
    return path;
}

text::Json Finished::json() const
{
    return text::Json::parse(out);
}

std::vector<text::Json> Finished::jsonLines() const
{
    std::vector<text::Json> lines;
    for (const std::string_view line : split(trimmed(out), '\n')) {
        lines.push_back(text::Json::parse(line));
    }
    return lines;
}

Finished runProgram(
    const Path& program, const Words& arguments, const std::vector<std::string>& environment, const Path& folder)
{
    QProcess process;
    QStringList words;
    for (const std::string& argument : arguments) {
        words << text::toQString(argument);
    }
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const std::string& setting : environment) {
        variables.insert(text::toQString(setting).section('=', 0, 0), text::toQString(setting).section('=', 1));
    }
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(text::toQString(folder));
    process.start(text::toQString(program), words, QIODevice::ReadOnly);
    if (!process.waitForFinished(240'000) || process.exitStatus() != QProcess::NormalExit) {
        throw std::runtime_error(program.utf8() + ": " + process.errorString().toStdString() + "\n"
            + process.readAllStandardError().toStdString());
    }
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
        process.readAllStandardError().toStdString()};
}

Finished cli(const Words& arguments, const std::vector<std::string>& environment, const Path& folder)
{
    return runProgram(os::programFolder() / "kernelscope-cli", arguments, environment, folder);
}

std::string cpuPlatform()
{
    return qEnvironmentVariable("KERNELSCOPE_TEST_PLATFORM", "Portable Computing Language").toStdString();
}

void prepareEnvironment()
{
    const auto setUnlessSet = [](const char* name, const std::string& value) {
        if (!qEnvironmentVariableIsSet(name)) {
            qputenv(name, value.c_str());
        }
    };
    setUnlessSet("RC_PARAMS", "seed=1 max_success=300");
    // These reach the programs that tests start. A finding must crash them, since its usual status, 1, is an answer.
    // The `oclgrind` command loads its own library ahead of the sanitizer's.
    setUnlessSet("ASAN_OPTIONS", "abort_on_error=1:verify_asan_link_order=0");
    setUnlessSet("UBSAN_OPTIONS", "abort_on_error=1:print_stacktrace=1");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qunsetenv("KERNELSCOPE_LANGUAGE");
    // The tests of the language server switch it on themselves.
    qputenv("KERNELSCOPE_CLANGD", "none");
    qputenv("KERNELSCOPE_PYTHON", "/usr/bin/python3");
    qputenv("KERNELSCOPE_TEST_PLATFORM", cpuPlatform().c_str());
    static const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", qPrintable(home.filePath("data")));
    qputenv("XDG_CACHE_HOME", qPrintable(home.filePath("cache")));
    // Tests run side by side, and must not wait for each other's endless kernels.
    qputenv(runtime::lockFolderVariable, qPrintable(home.path()));
    if (!onWindows) {
        setUnlessSet("POCL_CACHE_DIR",
            fromNative(std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../pocl-cache").utf8());
    }
}

} // namespace ks::test
