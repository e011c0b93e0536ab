#include "app/gui/tab_titles.h"

#include "core/text/qt_text.h"

#include <QStringList>
#include <algorithm>
#include <map>
#include <utility>

namespace ks {

std::vector<QString> distinctTitles(const std::vector<TitledFile>& tabs)
{
    std::vector<QString> titles;
    std::map<QString, std::vector<std::size_t>> namesakes;
    for (const TitledFile& tab : tabs) {
        const QString host = text::toQString(tab.file.host());
        const QString title = host.isEmpty() ? tab.title : host + ": " + tab.title;
        // The mark of an edit does not make it another name.
        namesakes[title.section(" •", 0, 0)].push_back(titles.size());
        titles.push_back(title);
    }
    for (const auto& [title, indices] : namesakes) {
        // From the file outward.
        std::vector<QStringList> folders;
        for (const std::size_t index : indices) {
            QStringList& own = folders.emplace_back(text::toQString(tabs[index].file).split('/', Qt::SkipEmptyParts));
            std::ranges::reverse(own);
            own = own.mid(1);
        }
        for (std::size_t each = 0; each < indices.size(); ++each) {
            // It is told from each other one at the first folder in which they differ.
            std::map<qsizetype, QString> telling;
            for (const QStringList& other : folders) {
                const auto differing = std::ranges::mismatch(std::as_const(folders[each]), other).in1;
                if (differing != folders[each].cend()) {
                    telling.emplace(folders[each].cend() - differing, *differing);
                }
            }
            QStringList names;
            std::ranges::transform(telling, std::back_inserter(names), &decltype(telling)::value_type::second);
            if (!names.isEmpty()) {
                titles[indices[each]] += " — " + names.join('/');
            }
        }
    }
    return titles;
}

} // namespace ks
