#pragma once

#include "core/base/result.h"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>

namespace ks::caches {

enum class Compiler : std::uint8_t { Dynamo, Triton };

/// Of Dynamo's, from ShapeGuard to Other, a recompile's cause is the first that any of its failed guards has: what
/// varies without bound comes first. The rest, and Dtype, are Triton's.
enum class CompileCause : std::uint8_t {
    FirstUse,
    ShapeGuard,
    Stride,
    Shape,
    ZeroOne,
    Value,
    Length,
    Object,
    Rank,
    RequiresGrad,
    Dtype,
    Device,
    GlobalState,
    Other,
    Target,
    Release,
    Environment,
    Option,
    Specialization,
    Source,
    Constant,
    Unexplained,
};
constexpr auto compileCauseNames = std::to_array<std::string_view>({"first_use", "shape_guard", "stride", "shape",
    "zero_one", "value", "length", "object", "rank", "requires_grad", "dtype", "device", "global_state", "other",
    "target", "compiler", "environment", "option", "specialization", "source", "constant", "unexplained"});

/// One thing that differs from an earlier compile: a failed guard, or a part of Triton's key.
struct CompileReason {
    /// What decides whether its cause's fix applies.
    enum class Form : std::uint8_t {
        /// The value is a whole number, or some other number. Only these can be passed as tensors.
        Integer,
        Float,
        Plain,
        /// A changed inner size that is reported as a changed stride, as PyTorch 2.1 always does.
        MaybeSize,
        /// A constant that sets a tensor's size, and so must stay one.
        BlockSize,
    };

    CompileCause cause = CompileCause::Other;
    Form form = Form::Plain;
    /// As `x`, `batch['ids']` or `self.step`; or an option's name. Empty if it is not known.
    std::string argument;
    std::optional<std::uint32_t> dim;
    /// The earlier value, then the new one, as far as they are shown.
    std::vector<std::string> values;
    /// The guard as it is logged, without its comment.
    std::string guard;
    /// The user's line that it comes from, and that line's place.
    std::string code;
    SourceLocation place;
};

/// Keeps the reason that decides first, and one of each cause, argument and dimension.
void addReason(std::vector<CompileReason>& reasons, CompileReason reason);

/// A Python function or a Triton kernel.
struct CompiledFunction {
    Compiler compiler = Compiler::Dynamo;
    std::string name;
    SourceLocation definition;
    /// Its guards are spelt as before PyTorch 2.7, which has no TORCH_COMPILE_DYNAMIC_SOURCES.
    bool isOfOldRelease = false;
    /// From a trace: the arguments' dimensions that differ between its compiles in one process, with both sizes
    /// above 1.
    std::map<std::pair<std::string, std::uint32_t>, std::pair<std::int64_t, std::int64_t>> varyingSizes;
    /// From a trace: the arguments that are parameters of a module.
    std::set<std::string> parameters;
    /// From a trace: for each argument, whether it was contiguous in every compile.
    std::map<std::string, bool> isContiguous;

    /// Whether it is a parameter's size, or varies as one does. Layers of several sizes then share the function.
    bool isSizeOfLayer(const std::string& argument, std::uint32_t dim) const;
    /// Inductor writes a Triton kernel for each set of sizes, so its user cannot edit them.
    bool isGenerated() const;
};

struct CompilingProcess {
    std::optional<std::int64_t> rank;
    std::optional<std::int64_t> pid;
    /// Otherwise it is known from a text log.
    bool isTraced = false;
};

struct Compilation {
    std::uint32_t function = 0;
    std::optional<std::uint32_t> process;
    /// More than 1 where only a limit's warning tells of them.
    std::uint64_t count = 1;
    /// No line of the source stands for it.
    bool isInferred = false;
    /// Dynamo's "0/2", or the start of Triton's key.
    std::string id;
    std::optional<double> timeMs;
    /// From the times of Triton's files.
    std::optional<double> estimatedMs;
    SourceLocation location;
    /// Never empty. The first decides its cause.
    std::vector<CompileReason> reasons;
    std::string inputs;
    /// Why it failed, if it did.
    std::string failure;

    const CompileReason& reason() const { return reasons.front(); }
};

/// A function that has as many entries as Dynamo allows, so that each new kind of call runs uncompiled.
struct Fallback {
    std::uint32_t function = 0;
    std::optional<std::uint32_t> process;
    std::uint64_t limit = 0;
    /// Its name in torch._dynamo.config.
    std::string setting;
    /// The program has asked for an exception instead, as fullgraph=True does.
    bool raises = false;
    SourceLocation location;
    /// Those of the call that was refused.
    std::vector<CompileReason> reasons;
};

/// The records of one kind in a trace.
struct RecordKind {
    std::uint64_t count = 0;
    SourceLocation first;
    /// The start of the first, as it is.
    std::string text;
};

/// What the sources that record only compiles hold: torch.compile's logs and traces, and Triton's cache.
struct Compiles {
    std::vector<CompilingProcess> processes;
    std::vector<CompiledFunction> functions;
    std::vector<Compilation> compilations;
    std::vector<Fallback> fallbacks;
    std::map<std::string, RecordKind, std::less<>> recordKinds;
    std::uint64_t relocatedPacks = 0;
    /// They are the answer even beside another cache's requests.
    bool lead = false;

    bool empty() const { return compilations.empty() && fallbacks.empty(); }
    /// Its index, after adding it if it is new.
    std::uint32_t functionNamed(Compiler compiler, const std::string& name, const SourceLocation& definition);
    /// Drops the compiles that a limit has refused, and a text log's copy of what a trace holds.
    /// Then it judges the reasons by all that is known of their functions.
    void finish();

private:
    std::map<std::tuple<Compiler, std::string, std::string, std::uint64_t>, std::uint32_t> m_functions;
};

} // namespace ks::caches
