#pragma once

#include "core/runtime/protocol/plan.h"

#include <algorithm>

namespace ks::runtime {

enum class DeviceType : std::uint8_t { Gpu, Accelerator, Cpu, Other };
constexpr DeviceType lastOf(DeviceType /*tag*/)
{
    return DeviceType::Other;
}

/// What tells one kind of card from another. The name alone does not: ROCm's is that of the instruction set.
struct DeviceModel {
    std::string name;
    std::string driver;
    /// 0 in a file that recorded only the name and the driver.
    std::uint64_t computeUnits = 0;
    std::uint64_t memoryGiB = 0;
    std::string board;

    bool isKnownInFull() const { return computeUnits > 0; }
    /// Whether times on both can be compared, as far as both are known.
    bool matches(const DeviceModel& other) const
    {
        if (isKnownInFull() && other.isKnownInFull()) {
            return *this == other;
        }
        return name == other.name && driver == other.driver;
    }

    bool operator==(const DeviceModel&) const = default;
};

/// What the worker's process may use of its machine.
struct HostResources {
    std::uint64_t cores = 0;
    std::uint64_t freeMemory = 0;

    static auto fields(auto& self) { return std::tie(self.cores, self.freeMemory); }
};

struct DeviceInfo {
    std::uint64_t index = 0;
    std::string name;
    std::string platform;
    DeviceType type = DeviceType::Other;
    std::string version;
    std::string driver;
    std::uint64_t computeUnits = 0;
    std::uint64_t clockMhz = 0;
    std::uint64_t globalMemory = 0;
    std::uint64_t largestBuffer = 0;
    std::uint64_t localMemory = 0;
    std::uint64_t largestGroup = 0;
    WorkSize largestGroupSizes;
    bool hasHalf = false;
    bool hasDouble = false;
    std::uint64_t cacheBytes = 0;
    std::uint64_t largestConstantBuffer = 0;
    /// Width and height of a 2-D image, then width, height and depth of a 3-D one. Empty without images.
    WorkSize largestImages;
    std::vector<std::string> extensions;
    /// The card's own name, where the driver tells it.
    std::string board;
    /// A program may ask for a last work-group that is short.
    bool hasNonUniformGroups = false;
    std::uint64_t timerResolutionNs = 0;
    /// Few drivers tell it.
    std::optional<std::uint64_t> freeMemory;
    bool sharesHostMemory = false;
    HostResources host;

    bool has(std::string_view extension) const { return std::ranges::count(extensions, extension) > 0; }

    DeviceModel model() const
    {
        constexpr std::uint64_t gibibyte = 1U << 30U;
        return {.name = name,
            .driver = driver,
            .computeUnits = computeUnits,
            .memoryGiB = (globalMemory + gibibyte / 2) / gibibyte,
            .board = board};
    }

    /// The size of a buffer that no cache holds. GPUs tend to report only their first level.
    std::uint64_t bytesPastCache() const
    {
        constexpr std::uint64_t unit = 1U << 20U;
        const std::uint64_t wanted = std::max(4 * cacheBytes, (type == DeviceType::Cpu ? 32 : 256) * unit);
        return std::max(std::min({wanted, largestBuffer, globalMemory / 8}) / unit, std::uint64_t{1}) * unit;
    }

    static auto fields(auto& self)
    {
        return std::tie(self.index, self.name, self.platform, self.type, self.version, self.driver, self.computeUnits,
            self.clockMhz, self.globalMemory, self.largestBuffer, self.localMemory, self.largestGroup,
            self.largestGroupSizes, self.hasHalf, self.hasDouble, self.cacheBytes, self.largestConstantBuffer,
            self.largestImages, self.extensions, self.board, self.hasNonUniformGroups, self.timerResolutionNs,
            self.freeMemory, self.sharesHostMemory, self.host);
    }
};

} // namespace ks::runtime
