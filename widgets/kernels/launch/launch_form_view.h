#pragma once

#include "core/kernels/launch/launch_form.h"
#include "core/present/table.h"

#include <QTableWidget>

namespace ks {

/// A launch's sizes, defines and arguments as cells to type in. The launch's text stays the one truth.
class LaunchFormView : public QTableWidget {
    Q_OBJECT

public:
    LaunchFormView();

    void showLaunch(std::string text);
    /// Takes what is typed in an open cell, as Enter would.
    void finishTyping();

signals:
    void launchChanged(const std::string& text);
    void announced(const ks::Text& text, ks::Severity severity);

private:
    void fill(int row, int column, const QString& text, bool editable);
    void fitColumns();
    void take(const QTableWidgetItem* item);

    std::string m_text;
    std::vector<kernels::FormRow> m_rows;
};

} // namespace ks
