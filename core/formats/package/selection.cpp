#include "core/formats/package/selection.h"

#include "core/base/strings.h"
#include "core/formats/package/static_key.h"
#include "core/platform/qt_text.h"

#include <QRegularExpression>

#include <set>

namespace ks {
namespace {

constexpr std::size_t mostNear = 8;

QRegularExpressionMatch pastedKeyIn(std::string_view text)
{
    static const QRegularExpression key(R"((?:(\d)/(\d)/)?\|((?:\w+/\w+(?:/|\b))+))");
    return key.match(toQString(text).remove('\\'));
}

std::vector<std::string> operatorsLike(const OpPackage& package, const std::string& type)
{
    std::vector<std::string> names;
    for (const auto& op : package.operators) {
        const std::string name = lowered(op.first);
        if (names.size() < mostNear
            && (name.find(lowered(type)) != std::string::npos || lowered(type).starts_with(name))) {
            names.push_back(op.first);
        }
    }
    return names;
}

void trySimplifiedKey(const PackagedOperator& op, Selection& selection)
{
    const SimplifiedKey asked = keyFor(selection.call, op);
    selection.key = keyText(asked);
    if (const auto found = op.binariesByKey.find(selection.key); found != op.binariesByKey.end()) {
        selection.verdict = Selection::Verdict::BySimplifiedKey;
        selection.binaries = found->second;
        return;
    }
    for (const auto& listed : op.binariesByKey) {
        if (const auto key = parseSimplifiedKey(listed.first, op)) {
            selection.nearest.push_back({listed.first, descriptorOf(*key), differencesBetween(*key, asked)});
        }
    }
}

void tryStaticKeys(const PackagedOperator& op, Selection& selection)
{
    const bool keysAreKnown = !selection.nearest.empty();
    for (const PrebuiltBinary& binary : op.binaries) {
        auto differences = staticDifferences(binary, selection.call);
        if (differences.empty()) {
            selection.verdict = Selection::Verdict::ByStaticKey;
            selection.binaries.push_back(binary.path);
        } else if (!keysAreKnown) {
            selection.nearest.push_back({binary.path, binary.descriptor, std::move(differences)});
        }
    }
}

/// The closest first, and each signature once, though it has a key for every mode.
void rank(std::vector<Selection::Near>& nearest)
{
    std::ranges::stable_sort(nearest, {}, [](const Selection::Near& each) { return each.differences.size(); });
    std::vector<Selection::Near> kept;
    for (Selection::Near& each : nearest) {
        if (kept.size() < mostNear && std::ranges::count(kept, each.signature, &Selection::Near::signature) == 0) {
            kept.push_back(std::move(each));
        }
    }
    nearest = std::move(kept);
}

} // namespace

Selection selectBinaries(const OpPackage& package, const PackageCall& call)
{
    const auto found = package.operators.find(call.descriptor.opType);
    if (found == package.operators.end()) {
        return {.call = call,
            .key = keyText(keyFor(call, {})),
            .similarOperators = operatorsLike(package, call.descriptor.opType)};
    }
    const PackagedOperator& op = found->second;
    Selection selection{Selection::Verdict::NoSuchSignature, call};
    trySimplifiedKey(op, selection);
    if (selection.binaries.empty()) {
        tryStaticKeys(op, selection);
    }
    if (selection.binaries.empty()) {
        // Keys in the operator's own text can only be listed.
        for (auto key = op.binariesByKey.begin();
            op.keyMode == 2 && op.binaries.empty() && key != op.binariesByKey.end(); ++key) {
            selection.nearest.push_back(
                {key->first, {key->first.substr(key->first.find('/', key->first.find("p=")) + 1)}});
        }
        rank(selection.nearest);
        return selection;
    }
    selection.nearest.clear();
    if (const auto binary = std::ranges::find(op.binaries, selection.binaries.front(), &PrebuiltBinary::path);
        binary != op.binaries.end()) {
        const std::string digest = staticKeyOf(*binary, call.mode);
        selection.staticKey = std::ranges::count(binary->staticKeys, digest) > 0 ? digest : "";
    }
    return selection;
}

bool holdsPastedKey(std::string_view text)
{
    return pastedKeyIn(text).hasMatch();
}

Result<PackageCall> callFromPastedKey(std::string_view text, std::string opType, const OpPackage& package)
{
    static const QRegularExpression named(R"(bin of op\s+(\w+)|^\s*([A-Za-z]\w*)[\s,:/]+(?:\d/\d/)?\|)");
    if (const auto name = named.match(toQString(text)); name.hasMatch()) {
        opType = name.captured(name.lastCapturedIndex()).toStdString();
    } else if (opType.empty() && package.operators.size() == 1) {
        opType = package.operators.begin()->first;
    }
    if (opType.empty()) {
        return fail(ErrorKind::Usage,
            Text::tr("the key does not name its operator: paste the whole error line, or put the name before the key"));
    }
    const auto key = pastedKeyIn(text);
    PackageCall call{{opType}, key.captured(1) == "1",
        std::min<std::size_t>(key.captured(2).toUInt(), implementationModes.size() - 1)};
    const QStringList words = key.captured(3).split('/', Qt::SkipEmptyParts);
    std::vector<TensorDesc>& tensors = call.descriptor.tensors;
    for (qsizetype index = 0;
        index + 1 < words.size() && DataType::named(words[index].toStdString()).name().starts_with("DT_"); index += 2) {
        const Format format = Format::named(words[index + 1].toStdString());
        // The key is already normalised, and a static shape leaves its formats as they are.
        tensors.push_back({DataType::named(words[index].toStdString()), format, format, {1}, {1}});
    }
    if (tensors.empty()) {
        return badInput(Text::tr("the key has no pairs of type and format, such as float16/ND/"));
    }
    // It does not say where the outputs start.
    const auto op = package.operators.find(opType);
    const std::ptrdiff_t outputs = op == package.operators.end() || op->second.outputs.empty()
        ? (op != package.operators.end() && !op->second.inputs.empty() ? 0 : 1)
        : std::ranges::count(op->second.outputs, false, &KeyParameter::optional);
    const auto firstOutput = tensors.end() - std::min(outputs, std::ssize(tensors));
    call.descriptor.outputs.assign(firstOutput, tensors.end());
    tensors.erase(firstOutput, tensors.end());
    return call;
}

} // namespace ks
