#include "core/kernels/isa/machine_code.h"

#include "core/base/strings.h"

#include <algorithm>

namespace ks::kernels {

KernelCode* MachineCode::find(std::string_view kernel)
{
    const auto found = std::ranges::find(kernels, kernel, &KernelCode::name);
    return found != kernels.end() ? &*found : nullptr;
}

std::string tidyInstruction(std::string_view text)
{
    std::string tidy(trimmed(text));
    std::ranges::replace(tidy, '\t', ' ');
    const auto repeated = std::ranges::unique(tidy, [](char left, char right) { return left == ' ' && right == ' '; });
    tidy.erase(repeated.begin(), repeated.end());
    return tidy;
}

} // namespace ks::kernels
