#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ks::make {

/// One line of a CANN log, with its newline.
std::string plogLine(std::string_view level, std::string_view module, int pid, std::string_view rest);

struct FaultRecipe {
    std::string kernel;
    int pid = 4100;
    int task = 17;
    /// How far each core had run from the kernel's entry.
    std::vector<std::uint64_t> offsets{0x1a0};
    /// The first word of the error code.
    std::uint64_t code = 0x800000;
    /// Where the failing transfer was, as its unit's register holds it.
    std::uint64_t failedAt = 0x188;
};

/// The lines with which the runtime reports that a vector kernel failed.
std::string faultLog(const FaultRecipe& recipe);

/// Who calls an aclnn API under torch_npu, and how its lines are logged.
struct AclnnCaller {
    std::string api = "aclnnMul";
    int pid = 4100;
    int thread = 4100;
    /// The function that asks the cache, which tells its policy.
    std::string lookUp = "PTAGetExecCache";
    std::size_t pieceBytes = 700;
};

struct AclTensor {
    std::string shape = "8, 64";
    std::string strides = "64, 1";
    int offset = 0;
    std::string storage = "512";
    std::string type = "DT_FLOAT16";
    std::string address = "0x12c0c0013000";
};

std::string aclTensorText(const AclTensor& tensor);
std::string aclnnLine(
    const AclnnCaller& caller, std::string_view level, std::string_view function, std::string_view message);
std::string aclnnHitLine(const AclnnCaller& caller);
/// The miss, then the arguments in pieces: "self: aclTensor(...), alpha: 1".
std::string aclnnMissLines(const AclnnCaller& caller, std::string_view arguments);

} // namespace ks::make
