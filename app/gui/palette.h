#pragma once

#include "core/present/table.h"
#include "widgets/common/job.h"

#include <QFrame>
#include <QIcon>

class QLineEdit;
class QListWidget;

namespace ks {

/// One line of the palette.
struct PaletteEntry {
    QString title;
    /// After the title, in grey. It is searched too.
    QString detail;
    /// On the right: a shortcut, or where it is.
    QString place;
    QIcon icon;
    std::function<void()> run;
};

/// A page whose tables are searched for names and shapes.
struct PaletteSource {
    QString title;
    QIcon icon;
    std::vector<present::Table> tables;
    std::function<void(const present::Table&, std::size_t row)> showRow;
};

/// One field that finds commands, files, and the rows of all that is open. It deletes itself when it closes.
class Palette : public QFrame {
    Q_OBJECT

public:
    Palette(QWidget& window, std::vector<PaletteEntry> entries, std::vector<PaletteSource> sources);
    ~Palette() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void append(PaletteEntry entry);
    void describeIfEmpty();
    void runCurrent();

    std::vector<PaletteEntry> m_entries;
    std::vector<PaletteSource> m_sources;
    std::vector<PaletteEntry> m_shown;
    Job m_searching{this};
    /// Enter was pressed before the rows had been searched.
    bool m_runsFirst = false;
    QLineEdit* m_words;
    QListWidget* m_list;
};

} // namespace ks
