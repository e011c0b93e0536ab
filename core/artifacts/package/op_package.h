#pragma once

#include "core/base/task.h"
#include "core/descriptor/descriptor.h"

#include <set>

namespace ks::artifacts {

/// How an index treats one input or output when a key is built.
struct KeyParameter {
    enum class Formats : std::uint8_t { Fixed, PlainAsNd, AnyAsNd };

    bool optional = false;
    bool list = false;
    /// Only the width of its type counts.
    bool byWidth = false;
    Formats formats = Formats::Fixed;
};

/// One input or output of a prebuilt binary. Without tensors it is absent.
struct BinarySlot {
    KeyParameter parameter;
    std::vector<tensor::TensorDesc> tensors;
    /// Further types and formats that it serves.
    std::vector<tensor::DataType> otherTypes;
    std::vector<tensor::Format> otherFormats;
};

struct BinaryAttribute {
    std::string name;
    std::string dtype;
    /// Null serves any value.
    descriptor::Value value;
};

/// A row of a per-operator index. Several rows can name one file.
struct PrebuiltBinary {
    std::string path;
    std::vector<BinarySlot> inputs;
    std::vector<BinarySlot> outputs;
    std::vector<BinaryAttribute> attributes;
    std::vector<std::string> modes;
    std::optional<bool> deterministic;
    bool placeholders = false;
    std::vector<std::string> staticKeys;
    descriptor::Descriptor descriptor;
    Path index;
    bool hasSimplifiedKey = false;
    bool int64Mode = false;

    /// GE finds a row by one of its keys. aclnn builds a key from the row's own fields.
    bool isForAclnnOnly() const { return staticKeys.empty() && !hasSimplifiedKey; }
};

struct PackagedOperator {
    /// 0: tensors only; 1: attributes too; 2: the operator's own text.
    std::int64_t keyMode = 0;
    bool placeholders = false;
    /// Empty in old indexes, which normalise nothing.
    std::vector<KeyParameter> inputs;
    std::vector<KeyParameter> outputs;
    std::vector<std::string> attributes;
    /// By simplified key. One key can have several binaries.
    std::map<std::string, std::vector<std::string>> binariesByKey;
    std::vector<PrebuiltBinary> binaries;
    Path index;
    /// What `binariesByKey` and `binaries` hold already, as several indexes list the same binary.
    std::set<std::pair<std::string, std::string>> knownKeysAndPaths;
    std::map<std::string, Path> indexByRowDigest;
};

/// The indexes for one chip, by operator type. The runtime reads only its own chip's.
struct ChipIndex {
    std::map<std::string, PackagedOperator> operators;
};

struct OpPackage {
    /// By name, such as "ascend910b". The name is empty where neither a folder nor a binary's path tells it.
    std::map<std::string, ChipIndex> chips;
};

/// `binary_info_config.json`, or an operator's `{"binList"}`.
bool isPackageIndex(const text::Json& json);
void addIndex(OpPackage& package, const text::Json& json, const Path& path);
/// One index file, or all those below a folder.
Result<OpPackage> readOpPackage(const Path& path, const Task& task);

/// One for each row, or where only keys are known, one of any rank for each signature.
std::vector<descriptor::Entry> entriesOf(const OpPackage& package);
std::vector<descriptor::Entry> entriesOf(const ChipIndex& chip);

} // namespace ks::artifacts
