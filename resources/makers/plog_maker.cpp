#include "resources/makers/plog_maker.h"

#include "core/base/strings.h"

namespace ks::make {

std::string plogLine(std::string_view level, std::string_view module, int pid, std::string_view rest)
{
    return "[" + std::string(level) + "] " + std::string(module) + "(" + std::to_string(pid)
        + ",python3):2026-03-02-10:00:00.000.000 " + std::string(rest) + "\n";
}

std::string faultLog(const FaultRecipe& recipe)
{
    constexpr std::uint64_t entry = 0x12c100040000;
    const auto hex = [](std::uint64_t number) { return "0x" + hexNumber(number); };
    const auto line = [&](const std::string& message) {
        return plogLine(
            "ERROR", "RUNTIME", recipe.pid, "[sample.cc:1]" + std::to_string(recipe.pid) + " Report:" + message);
    };
    const std::uint64_t instruction = (entry + recipe.failedAt) >> 2U;
    const std::uint64_t transferRegister = (instruction & 0xffU) | ((instruction >> 8U & 0xffU) << 32U);

    std::string log;
    for (int core = 0; const std::uint64_t offset : recipe.offsets) {
        log += line("there is an aivec error exception, core id is " + std::to_string(core++)
            + ", error code = " + hex(recipe.code) + ", dump info: pc start: " + hex(entry)
            + ", current: " + hex(entry + offset) + ", vec error info: 0, mte error info: " + hex(transferRegister)
            + ", ccu error info: 0, cube error info: 0.");
        log += line("The extend info: errcode:(" + hex(recipe.code)
            + ", 0, 0) errorStr: An address is out of range. fixp_error0 info: 0, fixp_error1 info: 0.");
    }
    log += line("Kernel task happen error, retCode=0x31, [vector core exception].");
    return log
        + line("Aicore kernel execute failed, device_id=0, stream_id=2, report_stream_id=2, task_id="
            + std::to_string(recipe.task) + ", flip_num=0, fault kernel_name=" + recipe.kernel
            + ", fault kernel info ext=none, program id=0.");
}

std::string aclTensorText(const AclTensor& tensor)
{
    return "aclTensor(view_shape = [" + tensor.shape + "], view_strides = [" + tensor.strides
        + "], view_offset = " + std::to_string(tensor.offset) + ", view_format = ND, storage_shape = [" + tensor.storage
        + "], storage_format = ND, data_type = " + tensor.type + ", device_ptr = " + tensor.address + ")";
}

std::string aclnnLine(
    const AclnnCaller& caller, std::string_view level, std::string_view function, std::string_view message)
{
    return plogLine(level, "OP", caller.pid,
        "[sample.cpp:1][NNOP][" + std::string(function) + "][" + std::to_string(caller.thread) + "] OpName:["
            + caller.api + "_1] " + std::string(message));
}

std::string aclnnHitLine(const AclnnCaller& caller)
{
    return aclnnLine(caller, "INFO", "UpdateTensorAddr", "Op exec cache get device ptr list");
}

std::string aclnnMissLines(const AclnnCaller& caller, std::string_view arguments)
{
    std::string lines = aclnnLine(caller, "WARNING", caller.lookUp, "cache is nullptr.");
    for (std::size_t at = 0; at < arguments.size(); at += caller.pieceBytes) {
        lines += aclnnLine(caller, "INFO", "SplitStringAndPrint",
            "Entering function params: " + std::string(arguments.substr(at, caller.pieceBytes)) + ".");
    }
    return lines + aclnnLine(caller, "INFO", "OpDfxGuard", "Entering function in params end.")
        + aclnnLine(caller, "INFO", "OpDfxGuard", "Entering function out params end.");
}

} // namespace ks::make
