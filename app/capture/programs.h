#pragma once

#include "app/capture/compiler.h"
#include "app/capture/journal_writer.h"

#include <map>
#include <span>

namespace ks::layer {

/// What a kernel needs to know of its program.
struct KernelOrigin {
    /// The program to make kernels from: the application's own, or its override.
    cl_program program = nullptr;
    std::optional<std::uint64_t> build;
    /// Equal for equal sources and options.
    std::size_t identity = 0;
    bool hasSource = false;
    /// The digests of the application's own sources, by which a size rule picks a program.
    std::vector<std::uint64_t> sources;
};

/// Records the application's builds, and builds its overrides.
///
/// An override is a second program, made once the first has named its kernels. So a kernel that a macro names is found
/// too, and the binaries that the application caches stay its own.
class Programs {
public:
    Programs(const Control& control, JournalWriter& journal)
        : m_control(control)
        , m_journal(journal)
    {
    }

    void addSource(cl_program program, std::string text);
    /// For a program that comes as a binary or in an intermediate language.
    void addBinary(cl_program program, std::string_view bytes);
    /// With --refuse-binaries, true of any binary that this process has not built itself.
    bool refuses(std::string_view binary);
    /// The application has taken this binary of the program, and may load it again.
    void noteBinary(cl_program program, std::string_view binary);
    void forget(cl_program program);

    cl_int build(cl_program program, DeviceChoice devices, const std::string& options);
    cl_int compile(cl_program program, DeviceChoice devices, const std::string& options,
        std::span<const cl_program> headers, const char** names);
    cl_program link(cl_context context, DeviceChoice devices, const std::string& options,
        std::span<const cl_program> inputs, cl_int& status);

    KernelOrigin originOf(cl_program program);
    /// The application's own program, given the one that a kernel was made from.
    cl_program ownerOf(cl_program program);
    /// The build options as the application gave them, once the program is built.
    std::optional<std::string> optionsOf(cl_program program);

private:
    struct State {
        std::optional<std::string> source;
        /// The application's own build, even if an override has replaced it.
        runtime::ProgramBuilt record;
        KernelOrigin origin;
    };

    void warnOfLosses(const runtime::ProgramBuilt& original, const runtime::ProgramBuilt& substitute);
    void warnOfSecondSource(const runtime::LiveOverride& replacement, std::uint64_t replaced);
    State stateOf(cl_program program);
    void keep(cl_program program, State state);
    /// Records a build that has ended with `status`, and builds its override. Returns the status for the application.
    cl_int conclude(cl_program program, DeviceChoice devices, State state, cl_int status);

    const Control& m_control;
    JournalWriter& m_journal;
    std::mutex m_mutex;
    std::map<cl_program, State> m_programs;
    std::map<std::uint64_t, std::vector<runtime::CompileUnit>> m_sourcesOfBinaries;
};

} // namespace ks::layer
