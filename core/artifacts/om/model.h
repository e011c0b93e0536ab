#pragma once

#include "core/artifacts/om/container.h"
#include "core/artifacts/om/model_def.h"
#include "core/artifacts/om/operator_facts.h"
#include "core/artifacts/store/store.h"
#include "core/descriptor/descriptor.h"

namespace ks::artifacts::om {

constexpr int maxModelNesting = 8;

/// One output of an operator.
struct Port {
    /// Index into Model::operators.
    std::size_t op = 0;
    std::size_t output = 0;
};

/// An operator, joined to its kernels and its producers.
struct Operator {
    const Op* op = nullptr;
    std::size_t table = 0;
    std::string_view graph;
    /// Indices into Model::kernels. The first is the operator's own; an atomic clean-up kernel comes last.
    std::vector<std::size_t> kernels;
    bool hasTbeKernel = false;
    /// For each data input. None where it is not connected.
    std::vector<std::optional<Port>> inputs;
    std::vector<std::size_t> controlInputs;
};

struct Launch {
    LaunchTask task;
    std::size_t table = 0;
    std::optional<std::size_t> op; ///< index into Model::operators
};

/// What a model was built for and with. Every field can be empty.
struct Target {
    std::string socVersion;
    std::string socFromCommandLine;
    std::string atcVersion;
    std::string oppVersion;
    std::string compilerVersion;
    std::string hostOs;
    std::string hostCpu;
    std::string framework;

    const std::string& chip() const { return socVersion.empty() ? socFromCommandLine : socVersion; }
};

enum class KernelDigest : std::uint8_t { Unchecked, None, Ok, Mismatch };

struct KernelUse {
    std::size_t table = 0;
    bool aiCpu = false;
    std::size_t operators = 0;
    std::string recordedSha256; ///< from an operator's `_kernel_bin_id`
    KernelDigest digest = KernelDigest::Unchecked;
};

struct Model {
    os::FileSlice slice;
    std::string name;
    Container container;
    Target target;
    /// One for each table. Shared and never changed, so that operators can point into them.
    std::vector<std::shared_ptr<const ModelDef>> definitions;
    std::vector<Operator> operators;
    std::vector<Launch> launches;
    std::vector<StoreItem> kernels;
    std::vector<KernelUse> kernelUses; ///< one for each kernel
    std::vector<StoreItem> libraries;
    /// Binaries that the oldest models keep in an operator's attributes, outside any store.
    std::vector<StoreItem> embeddedKernels;
    std::vector<Model> nested;
};

Result<Model> readModel(const os::File& file, bool hash, const Task& task, Problems& problems);

/// Joins operators to kernels and launches. `tasks` are those of the same table.
void linkTable(Model& model, std::size_t table, std::vector<LaunchTask> tasks);

/// The operator as a cache entry, without its placeholder inputs.
descriptor::Descriptor descriptorOf(const Op& op);
/// Of its connected inputs and its outputs, as they are stored.
std::optional<std::uint64_t> bytesOf(const Operator& each);

/// The call that a model of `atc --singleop` was compiled for.
std::optional<descriptor::Descriptor> singleOpOf(const Model& model);

/// A library built for another CPU than the one that the model names as its host.
bool isForWrongHost(const StoreItem& library, const Target& target);

} // namespace ks::artifacts::om
