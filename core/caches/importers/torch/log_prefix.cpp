#include "core/caches/importers/torch/log_prefix.h"

#include "core/base/strings.h"
#include "core/profiles/onednn/process_tag.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

namespace ks::caches {

TorchPrefix parseTorchPrefix(std::string_view prefix)
{
    constexpr std::int64_t greatestPid = INT32_MAX;
    static const QRegularExpression header(R"([VDIWEC]\d{4} \d\d:\d\d:\d\d[.,]\d+ +(\d+) )");
    static const QRegularExpression id(R"(\] \[(!?\d+(?:/[\d-]+)*)(?:_\d+)?\])");
    const QString text = text::toQString(std::string(prefix));
    const auto own = header.match(text);
    const std::size_t rankAt = prefix.rfind("[rank");
    const profiles::ProcessTag tag = profiles::processTagIn(prefix.substr(0, rankAt));

    TorchPrefix parsed{.launcher = tag.isCertain ? std::string(tag.text) : "",
        .rank = tag.isCertain ? tag.rank : std::nullopt,
        .compileId = id.match(text, own.hasMatch() ? own.capturedEnd() : 0).captured(1).toStdString()};
    if (rankAt != std::string_view::npos) {
        parsed.rank = parseNumber<std::int64_t>(leadingDigits(*after(prefix.substr(rankAt), "[rank")));
    }
    if (const std::int64_t number = own.captured(1).toLongLong(); number > 0 && number <= greatestPid) {
        parsed.pid = number;
    }
    return parsed;
}

} // namespace ks::caches
