#pragma once

#include "core/present/table.h"

#include <QFrame>
#include <QLabel>

class QHBoxLayout;
class QPushButton;

namespace ks {

/// Shows text as it is, never as markup, in a severity's colour under either theme.
class PlainLabel : public QLabel {
    Q_OBJECT

public:
    explicit PlainLabel(const QString& text = {}, Severity severity = Severity::None, QWidget* parent = nullptr);

    void setSeverity(Severity severity);
    void enlarge(double factor);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Severity m_severity;
};

/// The one sentence that a page leads with, and its badge.
class Headline : public QWidget {
    Q_OBJECT

public:
    explicit Headline(QWidget* parent = nullptr);

    void set(const Text& text, Severity severity);
    QString text() const { return m_label->text(); }
    /// On the right of the sentence.
    void addWidget(QWidget* widget);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PlainLabel* m_label;
    QHBoxLayout* m_layout;
    QIcon m_badge;
};

/// A message inside a page, with at most one thing to do about it. It takes no room until it is shown.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void announce(const Text& text, Severity severity, const QString& action = {}, std::function<void()> act = {});
    void announce(const Error& error);
    /// Whether its latest message was one, even if that has been dismissed.
    bool showsError() const { return m_severity == Severity::Error; }
    /// Empty while it is hidden.
    QString text() const { return isHidden() ? QString() : m_label->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PlainLabel* m_label;
    QPushButton* m_button;
    std::function<void()> m_act;
    Severity m_severity = Severity::None;
};

/// For the places where Qt guesses at markup or mnemonics.
QString plainToolTip(const QString& text);
QString withoutMnemonics(QString text);

} // namespace ks
