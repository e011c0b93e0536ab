#pragma once

#include "core/artifacts/store/store.h"
#include "core/descriptor/descriptor.h"

namespace ks::make {

struct Item {
    std::string name;
    std::string payload;
    std::string vendor;
    std::uint16_t type = 0;
};

/// Written apart from the product's own writer, so that tests can check one against the other.
std::string store(artifacts::StoreKind kind, const std::vector<Item>& items);

/// The JSON of a sound Ascend pack whose binary is NAME.o. A descriptor with an op type becomes its supportInfo.
text::JsonOut packJson(
    const std::string& name, const std::string& binary, const descriptor::Descriptor& descriptor = {});

struct OpRecipe {
    std::string name;
    descriptor::Descriptor descriptor;
    /// Empty for an operator without a kernel.
    std::string kernel;
    /// The operators that feed it, by name. By default the one before it.
    std::optional<std::vector<std::string>> producers;
};

struct Partition {
    std::uint32_t type = 0;
    std::string bytes;
};

struct ModelRecipe {
    std::string name = "model";
    std::map<std::string, std::string> attributes;
    std::vector<OpRecipe> ops;
    std::vector<Item> libraries;
    std::vector<Partition> otherPartitions;
    /// Codes the operators' attribute names through a dictionary, as CANN 7 does.
    bool dictionary = true;
    /// 'A', 'B' or 'C'.
    char generation = 'C';
};

std::string model(const ModelRecipe& recipe);

} // namespace ks::make
