#include "core/profile/input_check.h"

#include "core/tensor/degeneracy.h"

#include <nlohmann/json.hpp>

namespace ks {

bool startsDegenerate(const BufferPlan& buffer)
{
    const Contents& initial = buffer.initial;
    if (initial.kind == Contents::Kind::Fill) {
        // A constant is like any part of it.
        constexpr std::uint64_t sample = 1024;
        return isDegenerate(buffer.type, materialise(initial, buffer.type, std::min(buffer.count, sample)));
    }
    return initial.kind == Contents::Kind::Data && initial.data && isDegenerate(buffer.type, *initial.data);
}

InputCheck surveyInputs(const Plan& plan, Perturbing perturbing)
{
    InputCheck check;
    for (const BufferPlan& buffer : plan.buffers) {
        if (startsDegenerate(buffer)) {
            check.degenerate.push_back(buffer.name);
            check.perturbs = check.perturbs || (perturbing == Perturbing::Yes && isFloat(buffer.type));
        }
    }
    return check;
}

JsonOut toJson(const InputCheck& check)
{
    return {{"degenerate", check.degenerate}, {"perturbs", check.perturbs}, {"perturbed", check.perturbed},
        {"not_perturbed", check.dropped.empty() ? JsonOut() : JsonOut(check.dropped.english())}};
}

Result<InputCheck> readInputCheck(const JsonField& result)
{
    InputCheck check;
    KS_SET(check.degenerate, result["degenerate"].listOf(&JsonField::string));
    KS_SET(check.perturbs, result["perturbs"].booleanOr(false));
    KS_SET(check.perturbed, result["perturbed"].listOf(&JsonField::string));
    if (result["not_perturbed"]) {
        KS_TRY(why, result["not_perturbed"].string());
        check.dropped = Text::of(why);
    }
    return check;
}

} // namespace ks
