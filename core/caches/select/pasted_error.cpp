#include "core/caches/select/pasted_error.h"

#include "core/base/strings.h"
#include "core/text/qt_text.h"
#include <QRegularExpression>
#include <algorithm>

namespace ks::caches {

namespace {

const QRegularExpression& integralKeyPattern()
{
    static const QRegularExpression key(R"((?:(\d)/(\d)/)?\|((?:\w+/\w+(?:/|\b))+))");
    return key;
}

std::string capturedBy(const QRegularExpression& pattern, const QString& text)
{
    const QRegularExpressionMatch match = pattern.match(text);
    return match.hasMatch() ? match.captured(match.lastCapturedIndex()).toStdString() : "";
}

Result<artifacts::PackageCall> callOfIntegralKey(const PastedError& error, const artifacts::PackagedOperator& op)
{
    const auto key = integralKeyPattern().match(text::toQString(error.integralKey));
    artifacts::PackageCall call{.descriptor = {error.opType},
        .deterministic = key.captured(1) == "1",
        .mode = std::min<std::size_t>(key.captured(2).toUInt(), artifacts::implementationModes.size() - 1)};
    const QStringList words = key.captured(3).split('/', Qt::SkipEmptyParts);
    std::vector<tensor::TensorDesc>& tensors = call.descriptor.tensors;
    for (qsizetype index = 0;
        index + 1 < words.size() && tensor::DataType::named(words[index].toStdString()).name().starts_with("DT_");
        index += 2) {
        const tensor::Format format = tensor::Format::named(words[index + 1].toStdString());
        // The key is already normalised, and a static shape leaves its formats as they are.
        tensors.push_back({.dtype = tensor::DataType::named(words[index].toStdString()),
            .format = format,
            .originFormat = format,
            .shape = {1},
            .originShape = {1}});
    }
    if (tensors.empty()) {
        return badInput(Text::tr("the key has no pairs of type and format, such as float16/ND/"));
    }

    // Where the index lists no parameters, one output is assumed.
    const std::ptrdiff_t outputs = op.outputs.empty() && op.inputs.empty()
        ? 1
        : std::ranges::count(op.outputs, false, &artifacts::KeyParameter::optional);
    const auto firstOutput = tensors.end() - std::min(outputs, std::ssize(tensors));
    call.descriptor.outputs.assign(firstOutput, tensors.end());
    tensors.erase(firstOutput, tensors.end());
    return call;
}

artifacts::PackageCall callOfSimplifiedKey(const PastedError& error, const artifacts::PackagedOperator& op)
{
    artifacts::PackageCall call{.descriptor = {error.opType}, .key = error.simplifiedKey};
    if (const auto key = artifacts::parseSimplifiedKey(error.simplifiedKey, op)) {
        call.descriptor = artifacts::descriptorOf(*key);
        call.deterministic = key->deterministic;
        call.mode = std::min(key->mode, artifacts::implementationModes.size() - 1);
    }
    return call;
}

} // namespace

Result<std::optional<PastedError>> parsePastedError(std::string_view text)
{
    static const QRegularExpression keyOwner(R"(bin of op\s+(\w+)|^\s*([A-Za-z]\w*)[\s,:/]+(?:\d/\d/)?\|)");
    static const QRegularExpression simplified(R"(\b(\w++/d=[01],p=\d+(?:/[^\s\]"']*[^\s\]"'.])?))");
    static const QRegularExpression keyless(
        R"(Cannot find bin(?:ary for| of) op\s+(\w+)|does not support opType\s*\[(\w+)\])");
    // "aclnnMaxDim_796_ArgMaxWithValueAiCore" is the API, a count, and the operator with the core that it runs on.
    static const QRegularExpression failed(
        R"(Failed to execute operator aclnn[A-Za-z0-9]+_\d+_(\w+?)(?:AiCore|AiCpu)?\.\s+Reason: The dtype or format)");
    static const QRegularExpression chip(R"(socVersion\s*\[(\w+)\])");

    // Markdown puts a backslash before a bar or a bracket.
    const QString plain = text::toQString(withPlainSpaces(text)).remove('\\');
    PastedError error{.chip = capturedBy(chip, plain)};
    if (const auto key = integralKeyPattern().match(plain); key.hasMatch()) {
        error.integralKey = key.captured().toStdString();
        error.opType = capturedBy(keyOwner, plain);
        return error;
    }
    error.simplifiedKey = capturedBy(simplified, plain);
    error.opType = error.simplifiedKey.substr(0, error.simplifiedKey.find('/'));
    for (const QRegularExpression* pattern : {&keyless, &failed}) {
        if (error.opType.empty()) {
            error.opType = capturedBy(*pattern, plain);
        }
    }
    if (!error.opType.empty()) {
        return error;
    }

    if (plain.contains("read binary_info_config.json failed")) {
        return badInput(Text::tr(
            "this error is about no operator: the kernels package for the chip is not installed, or cannot be read"));
    }
    if (plain.contains("Cannot find any bin for input")) {
        return badInput(Text::tr("this error says that no binary takes an input's format, and does not name the "
                                 "operator. Paste the lines after it too."));
    }
    if (plain.contains("Cannot find static bin")) {
        return badInput(
            Text::tr("\"Cannot find static bin\" is no error: the runtime goes on to the binaries for any shape"));
    }
    return std::nullopt;
}

Result<artifacts::PackageCall> callOf(const PastedError& error, const artifacts::ChipIndex& chip)
{
    static const artifacts::PackagedOperator unlisted;
    const auto found = chip.operators.find(error.opType);
    const artifacts::PackagedOperator& op = found != chip.operators.end() ? found->second : unlisted;
    if (!error.integralKey.empty()) {
        return callOfIntegralKey(error, op);
    }
    return error.simplifiedKey.empty() ? artifacts::PackageCall{{error.opType}} : callOfSimplifiedKey(error, op);
}

} // namespace ks::caches
