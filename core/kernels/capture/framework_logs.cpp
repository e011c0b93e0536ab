#include "core/kernels/capture/framework_logs.h"

#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/os/output_file.h"
#include "core/runtime/protocol/journal.h"
#include "core/text/found_files.h"

#include <algorithm>
#include <cstdlib>

namespace ks::kernels {

std::string frameworksText(const Frameworks& frameworks)
{
    return joined(frameworks, ", ", [](Framework each) { return std::string(nameAt(each, frameworkNames)); });
}

Result<Variables> prepareFrameworkLogs(const Frameworks& frameworks, const Path& capture)
{
    Variables variables;
    if (frameworks.contains(Framework::OneDnn)) {
        KS_CHECK(os::makeFolder(capture / runtime::frameworkLogFolder));
        // Releases before 3.2 read only the number, and those before 2.5 only the older names. Nested primitives
        // take slots of the cache, and are logged only with debuginfo.
        variables.insert(
            {{"ONEDNN_VERBOSE", "2,dispatch,debuginfo=1"}, {"DNNL_VERBOSE", "2"}, {"MKLDNN_VERBOSE", "2"}});
    }
    if (frameworks.contains(Framework::Torch)) {
        KS_CHECK(os::makeFolder(capture / runtime::torchTraceFolder));
        variables["TORCH_TRACE"] = (capture / runtime::torchTraceFolder).utf8();
    }
    if (frameworks.contains(Framework::Cann)) {
        KS_CHECK(os::makeFolder(capture / runtime::cannLogFolder));
        // Level 0 logs more than level 1, so a user's choice of it stands.
        const char* level = std::getenv("ASCEND_GLOBAL_LOG_LEVEL");
        variables.insert({{"ASCEND_PROCESS_LOG_PATH", (capture / runtime::cannLogFolder).utf8()},
            {"ASCEND_GLOBAL_LOG_LEVEL", level && std::string_view(level) == "0" ? "0" : "1"},
            {"ASCEND_SLOG_PRINT_TO_STDOUT", "0"}});
    }
    return variables;
}

Variables settingsAmong(Variables variables)
{
    constexpr auto names = std::to_array<std::string_view>(
        {"PATH", "LD_LIBRARY_PATH", "PYTHONPATH", "TASK_QUEUE_ENABLE", "OMP_NUM_THREADS"});
    constexpr auto prefixes = std::to_array<std::string_view>(
        {"ONEDNN_", "DNNL_", "TORCH_COMPILE_", "TORCH_DYNAMO_", "TORCHDYNAMO_", "ACLNN_", "ASCEND_"});
    std::erase_if(variables, [&](const auto& variable) {
        const auto startsIt = [&](std::string_view prefix) { return variable.first.starts_with(prefix); };
        return std::ranges::count(names, variable.first) == 0 && std::ranges::none_of(prefixes, startsIt);
    });
    return variables;
}

std::uint64_t loggedBytesOf(Framework framework, const Path& capture)
{
    const auto sizeOf = [](const Path& file) { return os::stampOf(file).value_or(os::FileStamp()).size; };
    if (framework == Framework::OneDnn) {
        return sizeOf(capture / runtime::oneDnnLogFile);
    }
    std::uint64_t bytes = 0;
    for (const text::FoundFile& file : text::filesBelow(
             capture / (framework == Framework::Torch ? runtime::torchTraceFolder : runtime::cannLogFolder), {})) {
        bytes += sizeOf(file.path);
    }
    return bytes;
}

Problems emptyLogsOf(const Frameworks& frameworks, const Path& capture)
{
    const std::array reasons{
        Text::tr(
            "oneDNN logged nothing: the program ran none of its primitives, or sends its standard output elsewhere"),
        Text::tr("torch.compile logged nothing: the program compiled no function, or its PyTorch is older than 2.3"),
        Text::tr("CANN logged nothing: the program did not load it, or sets the folder of its logs itself")};
    Problems problems;
    for (const Framework framework : frameworks) {
        if (loggedBytesOf(framework, capture) == 0) {
            problems.push_back({Severity::Warning, reasons.at(static_cast<std::size_t>(framework))});
        }
    }
    return problems;
}

} // namespace ks::kernels
