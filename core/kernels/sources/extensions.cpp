#include "core/kernels/sources/extensions.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace ks::kernels {
namespace {

/// The extension that a compiler's message asks for, or that defines what the message misses. Empty if there is none.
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

/// The first name that a message has in quotes, which is the one that it is about.
std::string citedName(const Problem& problem)
{
    static const QRegularExpression quoted(R"('(\w+)')");
    return quoted.match(text::toQString(problem.message.english())).captured(1).toStdString();
}

/// Recognises the errors that only follow from one about a missing extension: by its line, its header or its name.
class FollowOnErrors {
public:
    explicit FollowOnErrors(const SourceMap& map)
        : m_map(map)
    {
    }

    void add(const Problem& explained)
    {
        const SourceLocation& location = explained.location;
        if (location.line > 0) {
            m_lines.emplace(location.path, location.line);
        }
        if (location.line > 0 && std::ranges::count(m_map.spans, location.path, &SourceMap::Span::path) == 0) {
            m_headers.insert(location.path);
        }
        if (std::string name = citedName(explained); !name.empty()) {
            m_names.insert(std::move(name));
        }
    }

    bool holds(const Problem& error) const
    {
        return m_lines.contains({error.location.path, error.location.line}) || m_headers.contains(error.location.path)
            || m_names.contains(citedName(error));
    }

private:
    const SourceMap& m_map;
    std::set<std::pair<Path, std::uint64_t>> m_lines;
    std::set<Path> m_headers;
    std::set<std::string> m_names;
};

} // namespace

void nameMissingExtensions(
    Problems& diagnostics, const SourceMap& map, const std::vector<std::string>& extensions, const std::string& device)
{
    std::set<std::string> lacking;
    std::set<std::size_t> explained;
    FollowOnErrors followOn(map);
    for (std::size_t index = 0; index < diagnostics.size(); ++index) {
        const Problem& each = diagnostics[index];
        const std::string needed =
            each.severity == Severity::Error ? extensionBehind(text::toQString(each.message.english())) : "";
        if (!needed.empty() && std::ranges::count(extensions, needed) == 0) {
            lacking.insert(needed);
            explained.insert(index);
            followOn.add(each);
        }
    }
    if (explained.empty()) {
        return;
    }
    Problems kept;
    for (std::size_t index = 0; index < diagnostics.size(); ++index) {
        const Problem& each = diagnostics[index];
        if (index == *explained.begin()) {
            Text message = Text::tr("this source needs %1, which %2 lacks", joined(lacking, ", "), device);
            if (lacking.contains("cl_intel_subgroups")) {
                message = Text::tr("%1; it can be built, but not run, for a target such as dg2-g10", message);
            }
            kept.push_back({Severity::Error, message, each.location});
        } else if (each.message.english().starts_with("too many errors")) {
            kept.push_back({Severity::Note, Text::tr("the compiler stopped early, so there may be more errors")});
        } else if (each.severity == Severity::Error && !explained.contains(index) && !followOn.holds(each)) {
            kept.push_back(each);
        }
    }
    diagnostics = std::move(kept);
}

} // namespace ks::kernels
