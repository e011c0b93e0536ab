#pragma once

#include "core/base/result.h"
#include <optional>
#include <string>
#include <vector>

namespace ks::make {

struct KernelRecipe {
    std::string type;
    /// As a kernel table has them: "8,64;64". Each is float16, in ND.
    std::string inputs;
    std::int64_t durationUs = 10;
    std::string core = "AI_VECTOR_CORE";
};

struct CallRecipe {
    /// "aclnnMul", or "aclop". Any other launches its kernels directly.
    std::string api;
    std::vector<KernelRecipe> kernels;
    /// Of aclnn: phase 1, which a call that is served lacks. Of aclop: `opCompile`.
    std::int64_t preparationUs = 0;
};

/// A run under torch_npu's profiler at level 1. Steps count from 1.
struct ProfileRecipe {
    std::vector<std::vector<CallRecipe>> steps;
    std::optional<int> rank;
};

/// One run in each of the forms that the profiler exports.
struct ProfileTexts {
    std::string timeline;
    std::string kernelTable;
    std::string apiTable;
    /// The statements that make its database.
    std::string sql;
};

/// Each call takes 20 us on the queue's thread after its preparation, and its kernels follow as soon as the device is
/// free.
ProfileTexts profileTexts(const ProfileRecipe& recipe);
/// The text files, laid out as in a `*_ascend_pt` folder.
Result<> saveProfile(const Path& folder, const ProfileRecipe& recipe);

} // namespace ks::make
