#pragma once

#include "widgets/theme/controls.h"

class QPushButton;

namespace sandtable::ui {

/// A tinted bar with a sentence and its answers. It asks without blocking, and is hidden until it has a text.
class Notice : public QWidget
{
    Q_OBJECT

public:
    Notice(const QString& name, QString icon, Colour colour);

    QPushButton* addButton(const QString& title, const std::function<void()>& slot);
    /// An empty text hides it.
    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_icon;
    Colour m_colour;
    Label* m_text;
};

} // namespace sandtable::ui
