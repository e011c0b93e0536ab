#include "app/gui/document_tabs.h"
#include "app/gui/main_window.h"
#include "app/gui/palette.h"
#include "core/text/qt_text.h"
#include "widgets/common/theme.h"

#include <QMenuBar>
#include <QRegularExpression>
#include <set>

namespace ks {
namespace {

QString plainName(QString text)
{
    // Chinese gives the mnemonic in brackets.
    static const QRegularExpression mnemonic(R"(\(&.\)|&(?!&))");
    return text.remove(mnemonic).section('\t', 0, 0);
}

void addCommands(std::vector<PaletteEntry>& entries, const QMenu& menu)
{
    for (QAction* action : menu.actions()) {
        if (const QMenu* submenu = QMenu::menuInAction(action)) {
            // Recent files are listed by themselves.
            if (submenu->objectName() != "openRecent") {
                addCommands(entries, *submenu);
            }
        } else if (action->isEnabled() && !action->isSeparator() && action->objectName() != "palette") {
            entries.push_back({.title = plainName(action->text()),
                .detail = plainName(menu.title()),
                .place = action->shortcut().toString(QKeySequence::NativeText) + action->text().section('\t', 1),
                .icon = action->icon(),
                .run = [alive = QPointer(action)] {
                    if (alive) {
                        alive->trigger();
                    }
                }});
        }
    }
}

} // namespace

void MainWindow::showPalette()
{
    std::vector<PaletteEntry> entries;
    std::vector<PaletteSource> sources;
    std::set<Path> listed;
    std::vector<Page*> pages = m_tabs->pages();
    std::ranges::stable_partition(pages, [this](const Page* page) { return page == m_tabs->currentPage(); });
    for (Page* page : pages) {
        const std::vector<Path> inputs = page->tab().inputs();
        listed.insert(inputs.begin(), inputs.end());
        const auto goThere = [this, alive = QPointer(page)] {
            if (alive) {
                m_tabs->rememberPlace();
                m_tabs->goTo(alive);
            }
            return alive.data();
        };
        entries.push_back({m_tabs->titleOf(page), inputs.empty() ? QString() : text::toQString(inputs.front().parent()),
            tr("open tab"), page->pageIcon(), goThere});
        sources.push_back({m_tabs->titleOf(page), page->pageIcon(), page->findableTables(),
            [goThere](const present::Table& table, std::size_t row) {
                if (Page* shown = goThere()) {
                    shown->showRow(table, row);
                }
            }});
    }
    const auto addFile = [&](const Path& path, const QString& place, const char* iconName) {
        if (listed.insert(path).second) {
            entries.push_back({text::toQString(path.fileName()), text::toQString(path.parent()), place, icon(iconName),
                [this, path] { m_tabs->open(path); }});
        }
    };
    for (const kernels::Edits* edits : {&m_edits.held().overrides.texts, &m_edits.held().launches}) {
        for (const auto& [path, text] : *edits) {
            addFile(path, tr("edited"), "edit");
        }
    }
    for (const Path& path : m_settings.recent()) {
        addFile(path, tr("recent"), "clock");
    }
    for (const QAction* heading : menuBar()->actions()) {
        addCommands(entries, *QMenu::menuInAction(heading));
    }
    new Palette(*this, std::move(entries), std::move(sources));
}

} // namespace ks
