#pragma once

#include <QKeySequence>
#include <QPointer>
#include <QWidget>

#include <deque>
#include <functional>

namespace sandtable::test {

/// Sends input as the window system would, so that popups, grabs, shortcuts and modality all apply. Each call
/// only queues its events, since any of them may open a dialog and not return until later ones have closed
/// it. Points are in the widget's coordinates. Window thread only.
class Hands
{
public:
    void click(QWidget& widget, QPoint point, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QWidget& widget, QPoint point);
    /// Presses the `midway` keys, if any, while the button is down.
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers,
              const QKeySequence& midway);
    void scroll(QWidget& widget, QPoint point, int notches, Qt::KeyboardModifiers modifiers);
    /// Rests there until a tooltip would come.
    void hover(QWidget& widget, QPoint point);
    /// Drops scenario text, as from the palette.
    void drop(QWidget& widget, QPoint point, const std::string& form);
    void press(QKeyCombination keys);
    void type(const QString& text);
    void then(std::function<void()> step) { m_steps.push_back(std::move(step)); }

    bool areFree() const { return m_steps.empty(); }
    void doNext();

private:
    /// `send` is not called if the widget's window has gone by then.
    void at(QWidget& widget, QPoint point, std::function<void(QWindow*, QPoint)> send);

    std::deque<std::function<void()>> m_steps;
};

} // namespace sandtable::test
