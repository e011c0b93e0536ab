#pragma once

#include "app/capture/arguments.h"
#include "app/capture/programs.h"
#include "core/runtime/protocol/size_rules.h"

#include <set>
#include <unordered_map>

namespace ks::layer {

struct LaunchSizes {
    std::span<const std::size_t> global;
    std::span<const std::size_t> local;
    std::span<const std::size_t> offset;
};

/// A launch as the application has asked for it.
struct Attempt {
    cl_command_queue queue = nullptr;
    cl_kernel kernel = nullptr;
    /// The identity of the kernel's program.
    std::size_t program = 0;
    runtime::LaunchShape shape;
    std::vector<GivenArgument> arguments;
};

/// The application's kernels with their arguments. It decides which launches are saved.
class Kernels {
public:
    struct Noted {
        std::uint64_t launch = 0;
        /// Set if the launch is to be saved: its arguments, or the reason why it cannot be.
        std::optional<Result<std::vector<GivenArgument>>> arguments;
    };

    Kernels(const Control& control, JournalWriter& journal)
        : m_control(control)
        , m_journal(journal)
    {
    }

    void add(cl_kernel kernel, const KernelOrigin& origin);
    void clone(cl_kernel copy, cl_kernel original);
    void forget(cl_kernel kernel);
    void setArgument(cl_kernel kernel, cl_uint index, GivenArgument::Kind kind, std::size_t size, const void* value);
    void setPointer(cl_kernel kernel, cl_uint index, const void* pointer);
    void setReachesSharedMemory(cl_kernel kernel);

    /// The sizes that a rule gives this launch, if there is one. An error goes to the journal too.
    Result<std::optional<runtime::LaunchSize>> resized(cl_kernel kernel, const LaunchSizes& sizes);
    /// It writes nothing, and the kernel may be null.
    Attempt attemptOf(cl_command_queue queue, cl_kernel kernel, const LaunchSizes& sizes);
    /// Writes the launch to the journal.
    Noted noteLaunch(cl_kernel kernel, const LaunchSizes& sizes);
    /// The driver has refused that launch, so it was not the first of its kind.
    void takeBack(cl_kernel kernel, const Noted& noted);
    /// The latest launch was to be saved and was not, so the next of its kind counts as the first.
    void saveNextInstead(cl_kernel kernel);

private:
    struct State {
        KernelOrigin origin;
        /// The sizes of its latest launch, and the position of that record in the journal.
        runtime::LaunchShape shape;
        std::uint64_t shapeId = 0;
        /// The count of launches, which all kernels of this name share.
        std::uint64_t* launches = nullptr;
        std::vector<GivenArgument> arguments;
        std::optional<runtime::SizeRule> sizeRule;
        bool reachesSharedMemory = false;
        /// Whether `shape` has been looked up in `m_savedKinds` since it last changed.
        bool kindChecked = false;
    };
    /// The program's identity, the kernel's name, and the global and local sizes.
    using LaunchKind = std::tuple<std::size_t, std::string, runtime::WorkSize, runtime::WorkSize>;

    static LaunchKind kindOf(const State& state);
    State describe(cl_kernel kernel, const KernelOrigin& origin);
    State& stateOf(cl_kernel kernel);
    void takeSizes(State& state, const LaunchSizes& sizes);
    /// It remembers the kind, so it is true only once for each.
    bool isFirstOfItsKind(State& state);
    void forgetKind(State& state);
    /// `index` counts the launches of all kernels with this name.
    bool shouldSave(State& state, std::uint64_t index);

    const Control& m_control;
    JournalWriter& m_journal;
    std::mutex m_mutex;
    std::unordered_map<cl_kernel, State> m_kernels;
    std::map<std::string, std::uint64_t> m_launchCounts;
    std::map<runtime::LaunchShape, std::uint64_t> m_shapes;
    std::set<LaunchKind> m_savedKinds;
    /// The kernels whose rule has failed. Only the first failure of each is written.
    std::set<std::string> m_unsized;
};

} // namespace ks::layer
