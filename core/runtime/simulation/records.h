#pragma once

#include "core/runtime/protocol/codec.h"

namespace ks::runtime {

// What Kernelscope and its Oclgrind plugin tell each other, through two files of frames in one folder.

/// Names that folder. Without it the plugin only makes up for Oclgrind's gaps.
constexpr const char* simulationVariable = "KERNELSCOPE_SIMULATION";
constexpr const char* simulationRequestFile = "request";
constexpr const char* simulationRecordsFile = "records";

/// How Oclgrind starts its report of a kernel that it cannot go on with. The reason is on the next line.
constexpr std::string_view simulatorFault = "OCLGRIND FATAL ERROR";

constexpr std::uint64_t warpWidth = 32;

/// How much of each dispatch to simulate.
struct GroupSampling {
    std::uint64_t mostGroups = UINT64_MAX;
    /// No group is begun that would likely take the instructions past this.
    std::uint64_t budget = UINT64_MAX;
    /// A group is cut short at this many instructions of its own.
    std::uint64_t groupLimit = UINT64_MAX;

    static auto fields(auto& self) { return std::tie(self.mostGroups, self.budget, self.groupLimit); }
};

struct SimulationRequest {
    /// Without it, the plugin counts nothing and only names the buffers.
    std::optional<GroupSampling> sampling;
    /// In place of either, it says how far into each buffer the kernel goes.
    bool measuresReach = false;

    static auto fields(auto& self) { return std::tie(self.sampling, self.measuresReach); }
};

enum class MemorySpace : std::uint8_t { Global, Local, Constant, Image };
constexpr MemorySpace lastOf(MemorySpace /*tag*/)
{
    return MemorySpace::Image;
}

enum class AccessKind : std::uint8_t { Load, Store, Atomic };
constexpr AccessKind lastOf(AccessKind /*tag*/)
{
    return AccessKind::Atomic;
}

/// An argument or an array, at the simulator's address.
struct NamedBuffer {
    std::string name;
    /// Global or Local. Constant memory is a part of the global.
    MemorySpace space = MemorySpace::Global;
    std::uint64_t address = 0;
    std::uint64_t bytes = 0;
    std::uint64_t elementBytes = 1;

    static auto fields(auto& self)
    {
        return std::tie(self.name, self.space, self.address, self.bytes, self.elementBytes);
    }
};

/// The buffer that an address lies in, or has strayed from. Null if it is near none.
const NamedBuffer* bufferNear(const std::vector<NamedBuffer>& buffers, MemorySpace space, std::uint64_t address);

struct KernelBuffers {
    std::string kernel;
    std::vector<NamedBuffer> buffers;

    static auto fields(auto& self) { return std::tie(self.kernel, self.buffers); }
};

/// A line as the simulator's compiler names it. Line 0 is none.
struct CompiledLine {
    std::string file;
    std::uint64_t line = 0;

    auto operator<=>(const CompiledLine&) const = default;
    static auto fields(auto& self) { return std::tie(self.file, self.line); }
};

/// Where an instruction comes from. The two differ inside a helper function.
struct CodePlace {
    /// The kernel's own line.
    CompiledLine outer;
    CompiledLine inner;
    /// The optimiser has made one access of several, and `inner` is the statement that holds them all.
    bool isMerged = false;

    auto operator<=>(const CodePlace&) const = default;
    static auto fields(auto& self) { return std::tie(self.outer, self.inner, self.isMerged); }
};

/// What one instruction has done in all warps.
struct InstructionCounts {
    CodePlace place;
    std::uint64_t warpExecutions = 0;
    std::uint64_t laneExecutions = 0;
    /// These count each element of a vector.
    std::uint64_t singleOperations = 0;
    std::uint64_t doubleOperations = 0;
    std::uint64_t integerOperations = 0;
    /// A mathematical built-in, such as sqrt, and its calls.
    std::string function;
    std::uint64_t functionCalls = 0;
    std::uint64_t branches = 0;
    std::uint64_t divergent = 0;
    /// Of a branch: the lane executions that were lost while its sides ran in turn.
    std::uint64_t idleLanes = 0;

    static auto fields(auto& self)
    {
        return std::tie(self.place, self.warpExecutions, self.laneExecutions, self.singleOperations,
            self.doubleOperations, self.integerOperations, self.function, self.functionCalls, self.branches,
            self.divergent, self.idleLanes);
    }
};

/// How often neighbouring lanes were this many bytes apart, in requests that cost more than their ideal.
struct StrideCount {
    std::uint64_t bytes = 0;
    std::uint64_t pairs = 0;

    static auto fields(auto& self) { return std::tie(self.bytes, self.pairs); }
};

/// The accesses of one instruction to one buffer.
struct AccessCounts {
    CodePlace place;
    MemorySpace space = MemorySpace::Global;
    AccessKind kind = AccessKind::Load;
    std::string buffer;
    std::uint64_t requests = 0;
    std::uint64_t bytes = 0;
    /// Sectors in global memory, and passes in local memory.
    std::uint64_t cost = 0;
    std::uint64_t ideal = 0;
    /// The active lanes of all requests.
    std::uint64_t lanes = 0;
    /// Of atomics: the lanes that had to wait for another at the same address.
    std::uint64_t collisions = 0;
    /// The first few that were seen, and all pairs.
    std::vector<StrideCount> strides;
    std::uint64_t pairs = 0;

    static auto fields(auto& self)
    {
        return std::tie(self.place, self.space, self.kind, self.buffer, self.requests, self.bytes, self.cost,
            self.ideal, self.lanes, self.collisions, self.strides, self.pairs);
    }
};

/// The distinct sectors of a global buffer that each group has touched, summed over the groups.
struct BufferFootprint {
    std::string buffer;
    std::uint64_t sectorsRead = 0;
    std::uint64_t sectorsWritten = 0;

    static auto fields(auto& self) { return std::tie(self.buffer, self.sectorsRead, self.sectorsWritten); }
};

struct DispatchCounts {
    std::uint64_t groups = 0;
    std::uint64_t completedGroups = 0;
    /// The limit has ended a group early. Its counts so far are included.
    bool cutShort = false;
    /// Why the simulator gave up, if it did.
    std::string fault;
    /// Bad accesses, divergent barriers and the like.
    std::uint64_t errors = 0;
    CompiledLine kernelLine;
    std::vector<InstructionCounts> instructions;
    std::vector<AccessCounts> accesses;
    std::vector<BufferFootprint> groupFootprints;
    /// Distinct sectors, read and written apart, that no earlier dispatch on these buffers has touched.
    std::uint64_t newSectors = 0;

    static auto fields(auto& self)
    {
        return std::tie(self.groups, self.completedGroups, self.cutShort, self.fault, self.errors, self.kernelLine,
            self.instructions, self.accesses, self.groupFootprints, self.newSectors);
    }
};

/// In bytes from the buffer's start, to the end of the farthest access.
struct BufferReach {
    std::string buffer;
    std::uint64_t read = 0;
    std::uint64_t written = 0;

    static auto fields(auto& self) { return std::tie(self.buffer, self.read, self.written); }
};

struct DispatchReach {
    std::vector<BufferReach> buffers;
    /// Accesses outside a buffer or an array.
    std::uint64_t strays = 0;

    static auto fields(auto& self) { return std::tie(self.buffers, self.strays); }
};

using SimulationRecord = std::variant<KernelBuffers, DispatchCounts, DispatchReach>;

/// A last frame that is cut off is left out.
Result<std::vector<SimulationRecord>> decodeSimulationRecords(std::string_view frames);

} // namespace ks::runtime
