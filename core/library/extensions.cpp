#include "core/library/extensions.h"

#include "core/base/strings.h"
#include "core/platform/qt_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace ks {
namespace {

/// The one that a compiler's message asks for, or that defines what the message misses.
std::string extensionBehind(const QString& message)
{
    static const QRegularExpression named(R"(\b(cl_(?:khr|intel|arm|amd|nv|ext|qcom|img)_\w+))");
    static const QRegularExpression missing("undeclared|implicit declaration|unknown type name|not allowed|not "
                                            "supported|requires|unknown attribute|Cannot find symbol");
    static const auto signs = std::to_array<std::pair<QRegularExpression, const char*>>(
        {{QRegularExpression(R"(intel_sub_group_|intel_reqd_sub_group_size)"), "cl_intel_subgroups"},
            {QRegularExpression(R"(sub_group_shuffle)"), "cl_khr_subgroup_shuffle"},
            {QRegularExpression(R"('(get_(max_|num_|enqueued_num_)?)?sub_group)"), "cl_khr_subgroups"},
            {QRegularExpression(
                 R"('(\w+ )*(convert_|as_)?half(2|3|4|8|16)?(_\w+)?'|'(read|write)_imageh'|half precision)"),
                "cl_khr_fp16"},
            {QRegularExpression(R"('(\w+ )*(convert_|as_)?double(2|3|4|8|16)?(_\w+)?')"), "cl_khr_fp64"},
            {QRegularExpression(R"('arm_dot)"), "cl_arm_integer_dot_product_int8"},
            {QRegularExpression(R"('amd_(bitalign|bytealign|pack|unpack\d|lerp|sad\w*)')"), "cl_amd_media_ops"}});
    if (const auto match = named.match(message); match.hasMatch()) {
        return match.captured(1).toStdString();
    }
    const auto* sign = std::ranges::find_if(signs, [&](const auto& each) { return message.contains(each.first); });
    return sign != signs.end() && message.contains(missing) ? sign->second : "";
}

} // namespace

void nameMissingExtensions(Problems& diagnostics, const std::vector<std::string>& extensions, const std::string& device)
{
    std::set<std::string> lacking;
    std::optional<std::size_t> first;
    for (std::size_t index = 0; index < diagnostics.size(); ++index) {
        const Problem& each = diagnostics[index];
        const std::string needed =
            each.severity == Severity::Error ? extensionBehind(toQString(each.message.english())) : "";
        if (!needed.empty() && std::ranges::count(extensions, needed) == 0) {
            lacking.insert(needed);
            first = first.value_or(index);
        }
    }
    if (first) {
        diagnostics.resize(*first + 1);
        diagnostics.back().message = Text::tr("this kernel needs %1, which %2 lacks", joined(lacking, ", "), device);
        std::erase_if(diagnostics, [](const Problem& each) { return each.severity != Severity::Error; });
    }
}

} // namespace ks
