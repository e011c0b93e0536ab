#include "core/kernels/capture/size_rule_text.h"

#include "core/base/expression.h"
#include "core/base/strings.h"
#include "core/kernels/launch/define_value.h"
#include "core/present/report.h"

namespace ks::kernels {

std::string TypedSizes::text() const
{
    return (source.empty() ? "" : source.utf8() + "#") + kernel + "=" + joined(formulas, ",");
}

Result<TypedSizes> parseTypedSizes(SizeKind kind, std::string_view text)
{
    const std::size_t mark = text.rfind('#');
    const std::string_view rule = mark == std::string_view::npos ? text : text.substr(mark + 1);
    const auto named = parseDefine(rule);
    const std::vector<std::string_view> formulas = splitOutsideBrackets(after(rule, "=").value_or(""));
    if (!named || formulas.empty() || formulas.size() > 3) {
        return fail(ErrorKind::Usage,
            Text::tr(
                "new sizes are NAME=SIZE with one to three sizes, such as gemm=global_x/4,global_y, not %1", text));
    }
    // A mistake is better found before the program runs. No size can be told without its values, so any will do.
    ExpressionNames names;
    for (const char* name : {"global_x", "global_y", "global_z", "local_x", "local_y", "local_z"}) {
        names[name] = "1";
    }
    for (const std::string_view formula : formulas) {
        if (const auto read = evaluate("1 || (" + std::string(formula) + ")", names); !read) {
            return fail(ErrorKind::Usage, Text::tr("%1: %2", formula, read.error().message));
        }
    }
    return TypedSizes{.kind = kind,
        .source = mark == std::string_view::npos ? "" : text.substr(0, mark),
        .kernel = named->first,
        .formulas = {formulas.begin(), formulas.end()}};
}

Text ruleText(const runtime::SizeRule& rule)
{
    std::vector<Text> parts;
    if (!rule.global.empty()) {
        parts.push_back(Text::tr("global (%1)", joined(rule.global, ", ")));
    }
    if (rule.local) {
        parts.push_back(rule.local->empty() ? Text::tr("local size left to the driver")
                                            : Text::tr("local (%1)", joined(*rule.local, ", ")));
    }
    return Text::tr("%1: %2", rule.kernel, present::phrases(parts));
}

} // namespace ks::kernels
