#include "core/kernels/verify/input_check.h"

#include "core/tensor/degeneracy.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

bool startsDegenerate(const runtime::BufferPlan& buffer)
{
    const runtime::Contents& initial = buffer.initial;
    if (initial.kind == runtime::Contents::Kind::Fill) {
        // Every element is the same, so the first few stand for all.
        constexpr std::uint64_t sample = 1024;
        return tensor::isDegenerate(
            buffer.type, runtime::materialise(initial, buffer.type, std::min(buffer.count, sample)));
    }
    return initial.kind == runtime::Contents::Kind::Data && initial.data
        && tensor::isDegenerate(buffer.type, *initial.data);
}

InputCheck analyseInputs(const runtime::Plan& plan, Perturbing perturbing)
{
    InputCheck check;
    for (const runtime::BufferPlan& buffer : plan.buffers) {
        if (startsDegenerate(buffer)) {
            check.degenerate.push_back(buffer.name);
            if (perturbing == Perturbing::Yes && tensor::isFloat(buffer.type)) {
                check.perturbs = true;
            }
        }
    }
    return check;
}

text::JsonOut toJson(const InputCheck& check)
{
    return {{"degenerate", check.degenerate}, {"perturbs", check.perturbs}, {"perturbed", check.perturbed},
        {"not_perturbed", check.dropped.empty() ? text::JsonOut() : text::JsonOut(check.dropped.english())}};
}

Result<InputCheck> readInputCheck(const text::JsonField& result)
{
    InputCheck check;
    KS_SET(check.degenerate, result["degenerate"].listOf(&text::JsonField::string));
    KS_SET(check.perturbs, result["perturbs"].booleanOr(false));
    KS_SET(check.perturbed, result["perturbed"].listOf(&text::JsonField::string));
    if (result["not_perturbed"]) {
        KS_TRY(why, result["not_perturbed"].string());
        check.dropped = Text::of(why);
    }
    return check;
}

} // namespace ks::kernels
