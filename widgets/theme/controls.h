#pragma once

#include "widgets/theme/painting.h"

#include <QLabel>
#include <QToolButton>

class QAbstractItemView;
class QButtonGroup;

namespace sandtable::ui {

/// A label that never reads its text as markup, in a colour that follows the theme.
class Label : public QLabel
{
public:
    explicit Label(const QString& text = {}, Colour colour = Colour::Text, Font font = Font::Body,
                   QWidget* parent = nullptr);
    void setColour(Colour colour);
    /// Lets a layout make it narrower than its text. That then takes two small lines where the height allows,
    /// and ends in an ellipsis if it must, with the whole in a tooltip.
    void setElided(bool elided);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Colour m_colour;
    bool m_elided = false;
};

/// A Badge as a widget.
class BadgeLabel : public QWidget
{
public:
    explicit BadgeLabel(BadgeStyle style = BadgeStyle::Tinted, QWidget* parent = nullptr);
    const Badge& badge() const { return m_badge; }
    void setBadge(const Badge& badge);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Badge m_badge;
    BadgeStyle m_style;
};

/// A row of joined buttons, of which one is on: Visual, Text, Both.
class SegmentedControl : public QWidget
{
    Q_OBJECT

public:
    explicit SegmentedControl(const QStringList& choices, QWidget* parent = nullptr);
    int current() const;
    /// Sends no signal.
    void setCurrent(int index);
    QAbstractButton* button(int index) const;

Q_SIGNALS:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup* m_buttons;
};

/// A flat button that shows an action's icon, as in a panel's header.
QToolButton* toolButton(QAction* action, QWidget* parent = nullptr);

/// Shows a message in a view whenever it has no rows. A later call replaces the message.
void setEmptyMessage(QAbstractItemView* view, const QString& iconName, const QString& message);

} // namespace sandtable::ui
