#pragma once

#include "core/cache/descriptor.h"

namespace ks {

struct AclOp {
    Descriptor descriptor;
    /// False if the text ends inside a field. The descriptor then has the fields before it.
    bool whole = true;
};

/// Reads "OpType: Add, InputDesc[0]: [TensorDesc] ... Attr: {axis = 1}" as ACL logs it. A tensor's memory type and
/// constant flag, where set, become the attributes "input 0 memtype" and "input 0 isConst".
std::optional<AclOp> parseAclOp(std::string_view text);

} // namespace ks
