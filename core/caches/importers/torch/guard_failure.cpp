#include "core/caches/importers/torch/guard_failure.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>
#include <algorithm>

namespace ks::caches {
namespace {

using GuardForm = CompileReason::Form;

std::string groupOf(const QRegularExpressionMatch& match, int number)
{
    return match.captured(number).toStdString();
}

void readSizeMismatch(const QRegularExpressionMatch& match, CompileReason& reason)
{
    reason.dim = match.captured(2).toUInt();
    reason.values = {groupOf(match, 3), groupOf(match, 4)};
    const bool hasZeroOrOne =
        std::ranges::any_of(reason.values, [](const std::string& size) { return size == "0" || size == "1"; });
    const CompileCause ofSize = hasZeroOrOne ? CompileCause::ZeroOne : CompileCause::Shape;
    reason.cause = match.captured(1) == u"size" ? ofSize : CompileCause::Stride;
}

/// `rest` follows "tensor 'x' ".
void readTensorGuard(const QString& rest, CompileReason& reason)
{
    static const QRegularExpression sizes(
        R"(^(size|strides?) mismatch at index (\d+)\. expected (-?\d+), actual (-?\d+))");
    static const QRegularExpression named(R"(^(rank|dtype) mismatch\. expected (\w+), actual (\w+))");
    static const QRegularExpression keys(
        R"(^dispatch key set mismatch\. expected DispatchKeySet\((\w*).*actual DispatchKeySet\((\w*))");
    static const QRegularExpression index(R"(device index mismatch\D*(-?\d+)\D*?(-?\d+))");
    if (const auto match = sizes.match(rest); match.hasMatch()) {
        readSizeMismatch(match, reason);
    } else if (const auto pair = named.match(rest); pair.hasMatch()) {
        reason.cause = pair.captured(1) == u"rank" ? CompileCause::Rank : CompileCause::Dtype;
        reason.values = {groupOf(pair, 2), groupOf(pair, 3)};
    } else if (rest.startsWith(u"requires_grad mismatch")) {
        reason.cause = CompileCause::RequiresGrad;
    } else if (const auto sets = keys.match(rest); sets.hasMatch() && sets.captured(1) == sets.captured(2)) {
        reason = {.cause = CompileCause::GlobalState, .values = {"autocast", "inference_mode"}, .guard = reason.guard};
    } else if (const auto devices = sets.hasMatch() ? sets : index.match(rest); devices.hasMatch()) {
        reason.cause = CompileCause::Device;
        reason.values = {groupOf(devices, 1), groupOf(devices, 2)};
    }
}

GuardForm formOfValue(const std::string& value)
{
    if (parseNumber<std::int64_t>(value)) {
        return GuardForm::Integer;
    }
    return parseNumber<double>(value) ? GuardForm::Float : GuardForm::Plain;
}

void readSizeGuard(const QString& guard, const QString& name, CompileReason& reason)
{
    static const QRegularExpression atLeastTwo(R"(^2 <= \S+\.size\(\)\[\d+\]$)");
    static const QRegularExpression size("(" + name + R"()\.(?:size|stride)\(\)\[(\d+)\])");
    const auto match = size.match(guard);
    reason.cause = atLeastTwo.match(guard).hasMatch() ? CompileCause::ZeroOne : CompileCause::ShapeGuard;
    if (match.hasMatch()) {
        reason.argument = groupOf(match, 1);
        reason.dim = match.captured(2).toUInt();
    }
}

void classifyGuard(const QString& guard, CompileReason& reason)
{
    static const QString name = R"([^\W\d]\w*+(?:\.\w++(?!\()|\[[^\]]*\])*+)";
    constexpr auto unicode = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression tensor(R"(^tensor '(.+?)' (?=\w+(?: \w+){0,3} mismatch))");
    static const QRegularExpression length(R"(^(?:len|\w+\.__len__)\((.+)\) == (\d+)$)");
    static const QRegularExpression object(R"(^___check_(?:type|obj)_id\((.+?), \d+\))");
    static const QRegularExpression value(
        "^(?|___as_tensor\\((" + name + R"()\)\.item\(\)|()" + name + ")) (?:==|is) (.+)$", unicode);
    if (const auto match = tensor.match(guard); match.hasMatch()) {
        reason.argument = groupOf(match, 1);
        readTensorGuard(guard.sliced(match.capturedEnd()), reason);
    } else if (guard.contains(u".size()[") || guard.contains(u".stride()[")) {
        readSizeGuard(guard, name, reason);
    } else if (const auto counted = length.match(guard); counted.hasMatch()) {
        reason = {.cause = CompileCause::Length,
            .argument = groupOf(counted, 1),
            .values = {groupOf(counted, 2)},
            .guard = reason.guard};
    } else if (const auto checked = object.match(guard); checked.hasMatch()) {
        reason = {.cause = CompileCause::Object, .argument = groupOf(checked, 1), .guard = reason.guard};
    } else if (const auto states = after(reason.guard, "GLOBAL_STATE changed:")) {
        reason.cause = CompileCause::GlobalState;
        for (const std::string_view state : split(trimmed(*states), ' ')) {
            reason.values.emplace_back(state);
        }
    } else if (guard.contains(u"___is_grad_enabled()") || guard.contains(u"___check_global_state()")) {
        reason.cause = CompileCause::GlobalState;
        if (guard.contains(u"grad")) {
            reason.values.emplace_back("grad_mode");
        }
    } else if (const auto equal = value.match(guard); equal.hasMatch()) {
        reason = {.cause = CompileCause::Value,
            .form = formOfValue(groupOf(equal, 2)),
            .argument = groupOf(equal, 1),
            .values = {groupOf(equal, 2)},
            .guard = reason.guard};
    }
}

/// "# code  # file:line in function". Where two guards are joined, the one that the user's code made is the last.
void readGuardComment(const QString& comment, CompileReason& reason)
{
    static const QRegularExpression origin(R"((?:^  # |\) and )(.+?)  # (\S+?):(\d+) in )");
    for (auto matches = origin.globalMatch(comment); matches.hasNext();) {
        const auto match = matches.next();
        reason.code = groupOf(match, 1);
        reason.place = {.path = groupOf(match, 2), .line = match.captured(3).toULongLong()};
    }
}

} // namespace

std::string withPlainArguments(std::string_view text)
{
    static const QRegularExpression local(R"((?<![\w.])L\['([^']+)'\])");
    return contains(text, "L['") ? text::toQString(std::string(text)).replace(local, "\\1").toStdString()
                                 : std::string(text);
}

GuardFailure parseGuardFailure(std::string_view text)
{
    constexpr std::size_t longestGuard = 2000;
    static const QRegularExpression entryId(R"(^!?\d+(?:/[\d-]+)+(?:_\d+)?:(?: |$))");
    const QString line = text::toQString(abridged(trimmed(text.substr(0, text.find('\n'))), longestGuard));
    const auto id = entryId.match(line);
    const QString rest = line.sliced(id.hasMatch() ? id.capturedEnd() : 0);
    const qsizetype commentStart = rest.contains(u"  #") ? rest.indexOf(u"  #") : rest.size();
    const std::string guard = rest.first(commentStart).trimmed().toStdString();

    GuardFailure failure{.reason = {.guard = withPlainArguments(guard)}, .hasEntryId = id.hasMatch()};
    failure.hasOldSpelling = failure.reason.guard != guard;
    classifyGuard(text::toQString(failure.reason.guard), failure.reason);
    readGuardComment(rest.sliced(commentStart), failure.reason);
    return failure;
}

void addFailure(GuardFailure failure, std::vector<CompileReason>& reasons, CompiledFunction& function)
{
    function.isOfOldRelease = function.isOfOldRelease || failure.hasOldSpelling;
    // A compile starts with a blank reason, for when none is logged.
    std::erase_if(
        reasons, [](const CompileReason& each) { return each.cause == CompileCause::Other && each.guard.empty(); });
    addReason(reasons, std::move(failure.reason));
}

} // namespace ks::caches
