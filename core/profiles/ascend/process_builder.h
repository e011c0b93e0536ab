#pragma once

#include "core/profiles/ascend/profile.h"
#include <map>

namespace ks::profiles {

/// A task of the device, as the timeline or the database has it. It ties a kernel to the call that launched it.
struct DeviceTask {
    Nanoseconds start = 0;
    std::int64_t connection = -1;
    NameId name = 0;
};

/// A kernel's cells as its file has them.
struct KernelCells {
    std::string_view name;
    std::string_view type;
    std::string_view core;
    std::string_view state;
    std::string_view stream;
    std::string_view device;
    std::string_view model;
    /// Shapes, types and formats.
    std::array<std::string_view, 3> inputs;
    std::array<std::string_view, 3> outputs;
};

/// What the readers of a profile's files write into.
class ProcessBuilder {
public:
    ProfiledProcess process;
    std::vector<DeviceTask> tasks;
    Problems problems;
    bool isPartial = false;

    void beginFile(const Path& path);
    std::uint32_t currentFile() const { return static_cast<std::uint32_t>(process.files.size() - 1); }

    /// `times` has its start, duration, step and line.
    Result<> addKernel(const KernelCells& cells, Kernel times);
    Result<> addEvent(const HostEvent& event);
    /// For a file that turns out to be damaged.
    void forgetKernels();
    /// The name is that of a column, such as "aic_mac_ratio". Nothing if it is no pipe's ratio.
    std::optional<std::size_t> pipeOf(std::string_view column);
    void setRatio(std::size_t kernel, std::size_t pipe, float ratio);
    /// Whether the column holds the time for which a core ran.
    static bool isCoreTime(std::string_view column);

    /// Counts the row, and reports the first hundred.
    void broken(Text why, std::uint64_t line);
    void damaged(Error error);
    void warn(Text message);

    /// Lays the ratios out by kernel. Call it after the last file.
    void finish();

private:
    Failure overLimit() const;

    std::map<Signature, std::uint32_t> m_signatures;
    /// By pipe, then kernel, since a later file may have further pipes.
    std::vector<std::vector<float>> m_ratios;
};

/// Without the spaces, tabs and quotes around it. "N/A" gives an empty text.
std::string_view bareCell(std::string_view cell);
/// Microseconds with up to 19 digits, which is more than a double holds. Nothing if it is negative or no number.
std::optional<Nanoseconds> parseMicroseconds(std::string_view text);
std::optional<Nanoseconds> fromMicroseconds(double microseconds);
/// Whether a start or a duration is small enough that sums of them cannot overflow.
bool isSaneStart(Nanoseconds time);
bool isSaneDuration(Nanoseconds time);

} // namespace ks::profiles
