#pragma once

#include "core/artifacts/payload/payload.h"

namespace ks::artifacts {

/// A named stretch of a file, for colouring its bytes.
struct ByteField {
    enum class Role : std::uint8_t { Magic, Length, Scalar, Name, Body };

    ByteRange range;
    Role role = Role::Scalar;
    Text name;
};

/// The fields that touch a window of the file. A later one lies inside, or after, an earlier one.
std::vector<ByteField> fieldsIn(const Artifact& artifact, ByteRange window);
std::vector<ByteField> fieldsIn(const Payload& payload, ByteRange window);

} // namespace ks::artifacts
