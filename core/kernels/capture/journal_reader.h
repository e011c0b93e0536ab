#pragma once

#include "core/kernels/capture/capture.h"

#include <set>

namespace ks::kernels {

/// Adds the journals of a program's processes to a capture.
class JournalReader {
public:
    explicit JournalReader(Capture& capture)
        : m_capture(capture)
    {
    }

    /// Damage ends the file with a problem. A newer version, a limit or a stopped task is an error.
    Result<> read(const Path& path, const Task& task);

private:
    struct Shape {
        runtime::LaunchShape written;
        std::uint32_t kind = 0;
    };
    /// What the records of one journal refer to.
    struct Process {
        bool started = false;
        std::size_t firstBuild = 0;
        std::size_t firstLaunch = 0;
        std::vector<Shape> shapes;
        std::vector<std::uint32_t> shapeOfLaunch;
        std::map<std::uint64_t, SavedLaunch> saved;
        std::vector<runtime::LaunchNotSaved> notSaved;
    };

    Result<> take(std::string_view body);
    // Each is false if the record names something that is not there.
    bool add(runtime::ProcessStarted& record);
    bool add(runtime::ProgramBuilt& record);
    bool add(runtime::LaunchShape& record);
    bool add(const runtime::LaunchBegun& record);
    bool add(const runtime::LaunchEnded& record);
    bool add(runtime::InputsSaved& record);
    bool add(const runtime::OutputsSaved& record);
    bool add(runtime::LaunchNotSaved& record);
    bool add(runtime::LayerWarning& record);
    bool add(const runtime::LaunchRefused& record);
    bool add(const runtime::TransferEnded& record);
    bool add(const runtime::HostWaited& record);
    CapturedLaunch* launchAt(std::uint64_t position);
    void endProcess();

    Capture& m_capture;
    Process m_process;
    std::set<std::string> m_warnings;
    std::map<std::string, std::size_t> m_programs;
    std::map<std::tuple<std::size_t, std::string, runtime::WorkSize, runtime::WorkSize>, std::uint32_t> m_kinds;
    /// Positions in the capture's `refused`, by kernel, sizes and status.
    std::map<std::tuple<std::string, runtime::WorkSize, runtime::WorkSize, std::int32_t>, std::size_t> m_refused;
};

} // namespace ks::kernels
