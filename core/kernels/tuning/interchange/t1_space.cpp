#include "core/kernels/tuning/interchange/t1_space.h"

#include "core/kernels/launch/launch_fields.h"

#include <algorithm>

namespace ks::kernels {
namespace {

Result<> addT1Parameter(const text::JsonField& parameter, T1Space& space)
{
    constexpr std::size_t mostValues = 65'535;
    const text::JsonField field = parameter["Values"];
    KS_TRY(name, parameter["Name"].string());
    KS_CHECK(checkDefineName(name, parameter["Name"]));
    KS_TRY(node, pythonIn(field));
    KS_TRY(values, atT1Key(field, computePython(node, space.scope)));
    const auto* list = std::get_if<std::vector<PythonValue>>(&values.value);
    if (!list || list->empty() || list->size() > mostValues
        || !std::ranges::all_of(*list, [](const PythonValue& each) { return each.text().has_value(); })) {
        return field.expected(Text::tr("a list of 1 to %1 values", mostValues));
    }
    if (!space.scope.lists.emplace(name, values).second) {
        return parameter["Name"].invalid(Text::tr("two parameters are named %1", name));
    }
    std::set<std::string> seen;
    for (const PythonValue& value : *list) {
        if (seen.insert(*value.text()).second) {
            space.tune.defines[name].push_back(*value.text());
        }
    }
    return {};
}

} // namespace

Result<PythonNode> pythonIn(const text::JsonField& field)
{
    if (!field) {
        return field.expected(Text::tr("a number or an expression"));
    }
    if (const auto flag = field.boolean()) {
        return parsePython(*flag ? "True" : "False");
    }
    return atT1Key(field, parsePython(field.isString() ? *field.string() : text::oneLine(field.json())));
}

Result<std::string> T1Space::formulaOf(const text::JsonField& field, PythonUse use) const
{
    KS_TRY(node, pythonIn(field));
    return atT1Key(field, translatePython(node, use, scope));
}

Result<T1Space> readT1Space(const text::JsonField& root)
{
    T1Space space;
    // Kernel Tuner's files have this, though the schema does not.
    if (const auto node = pythonIn(root["KernelSpecification"]["ProblemSize"])) {
        if (auto size = computePython(*node, space.scope)) {
            space.scope.names["ProblemSize"] = std::move(*size);
        }
    }
    const text::JsonField field = root["ConfigurationSpace"];
    if (!field["TuningParameters"].isList()) {
        return field["TuningParameters"].expected(Text::tr("a list"));
    }
    KS_TRY(parameters, field["TuningParameters"].list());
    for (const text::JsonField& parameter : parameters) {
        KS_CHECK(addT1Parameter(parameter, space));
    }
    KS_TRY(conditions, field["Conditions"].list());
    for (const text::JsonField& condition : conditions) {
        KS_TRY(text, space.formulaOf(condition["Expression"], PythonUse::Condition));
        space.tune.constraints.push_back({text, condition["Expression"].key()});
    }
    return space;
}

} // namespace ks::kernels
