#include "core/artifacts/diff/diff_item.h"

#include "core/descriptor/shorthand.h"

namespace ks::artifacts {

void setDescriptor(DiffItem& item, const descriptor::Descriptor& descriptor)
{
    item.fields["descriptor"] = descriptor::shorthand(descriptor);
    item.descriptor = descriptor;
}

} // namespace ks::artifacts
