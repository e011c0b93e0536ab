#pragma once

#include "core/kernels/launch/launch_form.h"
#include "core/present/table.h"

#include <QTableWidget>

namespace ks {

/// A launch as cells to type in or choose from. The launch's text stays the one truth.
class LaunchFormView : public QTableWidget {
    Q_OBJECT

public:
    /// Files that the user picks are named from `launch`.
    explicit LaunchFormView(Path launch);

    void showLaunch(std::string text);
    /// They are offered as new defines.
    void setMacros(kernels::Defines macros);
    /// It stands beside the heading of the tuning space.
    void showSpaceSize(const Text& size);
    /// Null for a cell that takes no value.
    const kernels::FormField* fieldAt(const QModelIndex& index) const;
    /// Asks for the data file or the reference that the cell is to name.
    void browseFor(const QModelIndex& index);
    /// Takes what is typed in an open cell, as Enter would.
    void finishTyping();

signals:
    void launchChanged(const std::string& text);
    void announced(const ks::Text& text, ks::Severity severity);

private:
    void fill(int row, int column, const QString& text, bool editable);
    void fitColumns();
    std::optional<std::string> askForReference();
    void take(const QTableWidgetItem* item);
    void store(const kernels::FormField& field);

    Path m_launch;
    kernels::Defines m_macros;
    QString m_spaceSize;
    std::string m_text;
    std::vector<kernels::FormRow> m_rows;
};

} // namespace ks
