#include "widgets/notes_page.h"
#include "core/text/text_codec.h"
#include "widgets/common/report_page.h"

namespace ks {
namespace {
struct NotesTab {
    static constexpr std::string_view type = "notes";
    Path path;
    text::JsonOut toJson(const tabs::TabPaths& paths) const { return {{"notes", paths.write(path)}}; }
    static Result<NotesTab> fromJson(const text::JsonField& field, const tabs::TabPaths& paths)
    {
        KS_TRY(path, paths.read(field["notes"]));
        return NotesTab{path};
    }
    std::vector<Path> inputs() const { return {path}; }
    bool operator==(const NotesTab&) const = default;
};
} // namespace
PageType notesPageType()
{
    return {.tab = tabs::tabTypeOf<NotesTab>(),
        .opens = [](const Document& document) { return document.path.extension() == ".notes"; },
        .tabFor = [](const Document& document) { return tabs::Tab(NotesTab{document.path}); },
        .make =
            [](const PageParts& parts, const tabs::Tab& tab) {
                return std::make_unique<ReportPage>(parts.workbench,
                    ReportPage::Source{.tab = tab,
                        .title = "Notes",
                        .iconName = "file",
                        .load = [path = tab.as<NotesTab>()->path](const Task&) {
                            return text::readTextFile(path, 100).map(
                                [](const std::string& said) { return present::Report{Text::of(said)}; });
                        }});
            }};
}
} // namespace ks
