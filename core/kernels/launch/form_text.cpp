#include "core/kernels/launch/form_text.h"

#include "core/base/strings.h"
#include "core/kernels/launch/armcl/local_sizes.h"
#include "core/kernels/launch/launch_text.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>
#include <cmath>

namespace ks::kernels {
namespace {

using FieldKind = FormField::Kind;

std::string spelled(const text::JsonOut& value)
{
    if (value.is_array()) {
        return joined(value, !value.empty() && value.front().is_array() ? ";  " : ", ", spelled);
    }
    if (value.is_string()) {
        return value.get<std::string>();
    }
    return value.is_null() ? "" : text::oneLine(value);
}

std::string spelledContents(const text::JsonOut& value)
{
    std::string words;
    for (const char* key : {"file", "fill", "random", "iota"}) {
        if (value.contains(key)) {
            words = key + (" " + spelled(value[key]));
        }
    }
    if (value.contains("max")) {
        words += ", " + (value.contains("min") ? spelled(value["min"]) + " to " : "below ") + spelled(value["max"]);
    }
    return value.contains("step") ? words + ", step " + spelled(value["step"]) : words;
}

text::JsonOut typedValue(std::string_view text)
{
    text = trimmed(text);
    const text::JsonOut number =
        parseNumber<double>(text) ? text::JsonOut::parse(text, nullptr, false) : text::JsonOut();
    return number.is_number() ? number : text::JsonOut(text);
}

/// Split at the commas outside brackets.
text::JsonOut typedList(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('[') && text.ends_with(']')) {
        text = text.substr(1, text.size() - 2);
    }
    text::JsonOut list = text::JsonOut::array();
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char character = at < text.size() ? text[at] : ',';
        if (character == '(') {
            ++depth;
        } else if (character == ')') {
            --depth;
        }
        if (at == text.size() || (character == ',' && depth == 0)) {
            list.push_back(typedValue(text.substr(start, at - start)));
            start = at + 1;
        }
    }
    return list;
}

Result<text::JsonOut> typedContents(std::string_view text, text::JsonOut before)
{
    static const QRegularExpression form(
        R"(^(?:(file)\s+(.+)|(fill|random|iota)\s+(.+?)(?:\s*,\s*(?:(.+?)\s+to\s+(.+)|below\s+(.+)|step\s+(.+)))?)$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(text::toQString(text));
    if (!match.hasMatch()) {
        return badInput(Text::tr("write one of: %1",
            Text::of(
                "random SEED; random SEED, MIN to MAX; fill VALUE; iota START; iota START, step STEP; file NAME.npy")));
    }
    text::JsonOut values;
    if (match.hasCaptured(1)) {
        values["file"] = match.captured(2).toStdString();
    } else {
        values[match.captured(3).toLower().toStdString()] = typedValue(match.captured(4).toStdString());
    }
    for (const auto& [group, key] : {std::pair(5, "min"), {6, "max"}, {7, "max"}, {8, "step"}}) {
        if (match.hasCaptured(group)) {
            values[key] = typedValue(match.captured(group).toStdString());
        }
    }
    setContents(before, std::move(values));
    return before;
}

/// `owner` is the `expect` or the `tune`.
Result<text::JsonOut> typedTolerance(std::string_view text, text::JsonOut owner)
{
    static const QRegularExpression part(R"(^\s*([ar]tol)[\s=:]*(\S+)\s*$)", QRegularExpression::CaseInsensitiveOption);
    if (!owner.is_object()) {
        owner = text::JsonOut::object();
    }
    owner.erase("atol");
    owner.erase("rtol");
    for (const QString& each : text::toQString(text).split(QRegularExpression("[,;]|\\band\\b"), Qt::SkipEmptyParts)) {
        const auto match = part.match(each);
        const auto number = parseNumber<double>(match.captured(2).toStdString());
        if (!number || !(*number >= 0) || !std::isfinite(*number)) {
            return badInput(Text::tr("write one of: %1", Text::of("atol 1e-4; rtol 1e-3; atol 1e-4, rtol 1e-3")));
        }
        const text::JsonOut value = typedValue(match.captured(2).toStdString());
        owner[match.captured(1).toLower().toStdString()] = value.is_number() ? value : text::JsonOut(*number);
    }
    return owner;
}

text::JsonOut typedParts(std::string_view text, text::JsonOut (*read)(std::string_view))
{
    text::JsonOut parts = text::JsonOut::array();
    for (const std::string_view part : split(text, ';')) {
        if (!trimmed(part).empty()) {
            parts.push_back(read(trimmed(part)));
        }
    }
    return parts;
}

} // namespace

std::string spelledForForm(FieldKind kind, const text::JsonOut& value)
{
    switch (kind) {
    case FieldKind::Contents: return spelledContents(value);
    case FieldKind::NewDefine: return {};
    case FieldKind::Paths:
    case FieldKind::Constraints:
    case FieldKind::LocalSizes: return value.is_array() ? joined(value, ";  ", spelled) : spelled(value);
    case FieldKind::Tolerance: {
        std::vector<std::string> parts;
        for (const char* key : {"atol", "rtol"}) {
            if (value.contains(key)) {
                parts.push_back(key + (" " + spelled(value[key])));
            }
        }
        return joined(parts, ", ");
    }
    default: return spelled(value);
    }
}

Result<text::JsonOut> typedInForm(FieldKind kind, std::string_view text, const text::JsonOut& before)
{
    const auto asItIs = [](std::string_view words) { return text::JsonOut(words); };
    switch (kind) {
    case FieldKind::Value: {
        const text::JsonOut lanes = typedList(text);
        return lanes.size() == 1 ? lanes.front() : lanes;
    }
    case FieldKind::List: return typedList(text);
    case FieldKind::LocalSizes:
        if (std::ranges::count(armcl::tunerModeNames, lowered(text)) > 0) {
            return text::JsonOut(lowered(text));
        }
        return typedParts(text, typedList);
    case FieldKind::Window: return typedParts(text, typedList);
    case FieldKind::Paths:
    case FieldKind::Constraints: return typedParts(text, asItIs);
    case FieldKind::Contents: return typedContents(text, before);
    case FieldKind::Tolerance: return typedTolerance(text, before);
    default: return text::JsonOut(text);
    }
}

} // namespace ks::kernels
