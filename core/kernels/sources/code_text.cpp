#include "core/kernels/sources/code_text.h"

#include "core/text/qt_text.h"

#include <set>

namespace ks::kernels {

QString codeOf(std::string_view text)
{
    static const QRegularExpression skipped(
        R"(//[^\n]*+|/\*.*?(?:\*/|\z)|"(?:[^"\\\n]++|\\.)*+"|\\\n)", QRegularExpression::DotMatchesEverythingOption);
    return text::toQString(text).replace(skipped, " ");
}

std::map<QString, QString> definitionsIn(const QString& code)
{
    static const QRegularExpression directive(
        R"(^[ \t]*#[ \t]*(?:define[ \t]+(\w+))?([^\n]*))", QRegularExpression::MultilineOption);
    static const QRegularExpression head(R"(\b(?!__attribute__)(\w++)\s*+(\((?:[^()]++|(?2))*+\))\s*+\z)");
    std::map<QString, QString> definitions;
    for (const auto& match : directive.globalMatch(code)) {
        if (match.hasCaptured(1)) {
            definitions[match.captured(1)] += match.captured(2) + '\n';
        }
    }
    const QString bare = QString(code).remove(directive);
    QString name;
    qsizetype start = 0;
    for (qsizetype at = 0, depth = 0; at < bare.size(); ++at) {
        const qsizetype before = depth;
        if (bare[at] == '{') {
            ++depth;
        } else if (bare[at] == '}' && depth > 0) {
            --depth;
        }
        if (before == 0 && depth > 0) {
            name = head.match(bare.mid(start, at - start)).captured(1);
        } else if (depth == 0 && (before > 0 || bare[at] == ';')) {
            if (!name.isEmpty()) {
                definitions[std::exchange(name, {})] += bare.mid(start, at + 1 - start) + '\n';
            }
            start = at + 1;
        }
    }
    return definitions;
}

QString reachedFrom(const QString& function, const std::map<QString, QString>& definitions)
{
    static const QRegularExpression word(R"(\b[A-Za-z_]\w*)");
    QString reached;
    std::set<QString> seen{function};
    for (QStringList pending{function}; !pending.isEmpty();) {
        const auto found = definitions.find(pending.takeFirst());
        if (found == definitions.end()) {
            continue;
        }
        reached += found->second;
        for (const auto& match : word.globalMatch(found->second)) {
            if (seen.insert(match.captured()).second) {
                pending << match.captured();
            }
        }
    }
    return reached;
}

} // namespace ks::kernels
