#include "core/kernels/verify/input_facts.h"

#include "core/base/strings.h"

namespace ks::kernels {

void addInputFacts(present::Facts& facts, const InputCheck& inputs)
{
    if (inputs.degenerate.empty()) {
        return;
    }
    const bool covered = inputs.perturbed.size() == inputs.degenerate.size();
    facts.push_back({Text::tr("Degenerate data"),
        {Text::tr("%1: nearly all the same value, which can hide a wrong index or skipped work",
             joined(inputs.degenerate, ", ")),
            covered ? Severity::None : Severity::Warning}});
    if (!inputs.perturbed.empty()) {
        facts.push_back(
            {Text::tr("Second check"), Text::tr("with random values in %1", joined(inputs.perturbed, ", "))});
    } else if (!inputs.dropped.empty()) {
        facts.push_back({Text::tr("Second check"),
            {Text::tr("dropped, as the original is no reference on random values: %1", inputs.dropped),
                Severity::Warning}});
    } else if (!inputs.perturbs) {
        facts.push_back({Text::tr("Second check"),
            {Text::tr("none ran. It varies only buffers that are declared as floats, and can be switched off."),
                Severity::Warning}});
    }
}

} // namespace ks::kernels
