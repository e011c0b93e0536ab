#pragma once

#include "core/kernels/launch/armcl/local_sizes.h"
#include "core/kernels/launch/armcl/tensor.h"
#include "core/kernels/launch/configuration.h"
#include "core/kernels/launch/python_reference.h"
#include "core/kernels/sources/kernel_library.h"

#include <set>

namespace ks::kernels {

constexpr std::int64_t launchFileVersion = 1;

/// A number or an expression as it is written, with its key for error messages.
struct Formula {
    std::string text;
    std::string key;
};
using Formulas = std::vector<Formula>;

struct ContentsSpec {
    runtime::Contents::Kind kind = runtime::Contents::Kind::Zeros;
    Path file; ///< for Data
    Formula value; ///< for Fill, Random and Iota
    /// For Random the ends of its range, and for Iota its step. Either may have none.
    Formulas shape;
};

struct ExpectSpec {
    ContentsSpec values;
    tensor::Tolerance tolerance;
};

struct BufferForm {
    std::optional<Formula> count; ///< without it, that of its .npy file
};

struct TensorForm {
    Formulas shape;
    Formulas padding;
    armcl::TensorUse use;
};

struct ImageForm {
    runtime::ChannelOrder order = runtime::ChannelOrder::Rgba;
    runtime::ChannelType type = runtime::ChannelType::Float;
    Formulas sizes;
};

struct MemorySpec {
    tensor::ElementType type = tensor::ElementType::F32;
    std::variant<BufferForm, TensorForm, ImageForm> form;
    std::optional<ContentsSpec> init;
    std::optional<ExpectSpec> expect;
};

struct ScalarSpec {
    tensor::ElementType type = tensor::ElementType::F32;
    Formulas lanes; ///< several for a vector
};

/// Its fields lie as OpenCL C lays them out, each at a multiple of its own size.
struct StructSpec {
    std::vector<ScalarSpec> fields;
};

struct LocalSpec {
    tensor::ElementType type = tensor::ElementType::F32;
    Formula count;
};

struct BytesSpec {
    std::string bytes;
};

struct AliasSpec {
    /// Counts the launch's MemorySpecs in order.
    std::size_t memory = 0;
    /// For a tensor.
    std::optional<armcl::TensorUse> use;
};

struct ArgumentSpec {
    std::string name;
    std::string key;
    std::variant<MemorySpec, ScalarSpec, LocalSpec, BytesSpec, runtime::Sampler, AliasSpec, StructSpec> value;
    /// For a buffer, or a buffer again.
    std::optional<Formula> byteOffset;
};

/// Those that make the problem: sizes and contents of memory, and values. Local memory has none.
Formulas formulasOf(const ArgumentSpec& argument);

/// One kernel's part in a launch. It has either a global size or a window.
struct StepSpec {
    std::string kernel;
    Formulas global;
    /// In a sequence, a local size of its own in place of the launch's.
    std::optional<Formulas> local;
    Formulas offset;
    /// Start, end and step of each dimension.
    std::vector<Formulas> window;
    bool collapse = false;
    std::vector<ArgumentSpec> arguments;
};

struct TuneSpec {
    std::map<std::string, std::vector<std::string>> defines;
    /// Nothing leaves the local size as the launch has it.
    std::variant<std::monostate, std::vector<Formulas>, armcl::TunerMode> local;
    Formulas constraints;
    /// For outputs that are verified against the untuned launch's.
    std::optional<double> absoluteTolerance;
    std::optional<double> relativeTolerance;

    /// The type's usual one fills in what is not given.
    tensor::Tolerance toleranceFor(tensor::ElementType type) const;
};

/// A launch file as it is written. Its paths are already joined to the file's folder.
struct LaunchFile {
    Path path;
    std::vector<Path> sources;
    /// In place of sources: a tree in which to find the kernels.
    Path library;
    std::vector<Path> includeFolders;
    std::string options;
    Defines defines;
    Formulas local;
    /// A tuner file that holds the local size under `configId`.
    Path localFrom;
    std::string configId;
    std::vector<StepSpec> steps;
    std::optional<Formula> operations;
    std::optional<Formula> bytesMoved;
    std::optional<TuneSpec> tune;
    /// Only a request that names it runs it.
    std::optional<PythonFunction> reference;
    /// Covers the kernels' sizes and arguments, and nothing that tuning varies.
    std::string stepsDigest;
    /// The names in its values, outside `tune`.
    std::set<std::string> words;
    /// What it was parsed from.
    std::string text;

    /// "a", or "a + b" for a sequence.
    std::string kernelNames() const;
};

Result<LaunchFile> parseLaunchFile(std::string_view text, const Path& path);
Result<LaunchFile> readLaunchFile(const Path& path, const Edits& edits);

} // namespace ks::kernels
