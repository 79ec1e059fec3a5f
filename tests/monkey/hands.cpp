#include "tests/monkey/hands.h"

#include "widgets/palette/form_drag.h"

#include <QApplication>
#include <QMimeData>
#include <QTest>
#include <QWindow>

namespace sandtable::test {
namespace {

QWindow* keyboardWindow()
{
    for (const QWidget* top : {QApplication::activePopupWidget(), QApplication::activeModalWidget(),
                               QApplication::activeWindow()}) {
        if (top)
            return top->windowHandle();
    }
    return nullptr;
}

} // namespace

void Hands::doNext()
{
    const auto step = std::move(m_steps.front());
    m_steps.pop_front();
    step();
}

void Hands::at(QWidget& widget, QPoint point, std::function<void(QWindow*, QPoint)> send)
{
    then([window = QPointer(widget.window()->windowHandle()), place = widget.mapTo(widget.window(), point),
          send = std::move(send)] {
        // A click on one popup's item may have opened another, which then has the mouse.
        QWindow* target = window && window->isVisible() ? window.data() : keyboardWindow();
        if (target)
            send(target,
                 {std::min(place.x(), target->width() - 1), std::min(place.y(), target->height() - 1)});
    });
}

void Hands::click(QWidget& widget, QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    at(widget, point, [](QWindow* window, QPoint place) { QTest::mouseMove(window, place); });
    at(widget, point,
       [=](QWindow* window, QPoint place) { QTest::mousePress(window, button, modifiers, place); });
    at(widget, point,
       [=](QWindow* window, QPoint place) { QTest::mouseRelease(window, button, modifiers, place); });
}

void Hands::doubleClick(QWidget& widget, QPoint point)
{
    at(widget, point,
       [](QWindow* window, QPoint place) { QTest::mouseDClick(window, Qt::LeftButton, {}, place); });
}

void Hands::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers,
                 const QKeySequence& midway)
{
    at(widget, from,
       [=](QWindow* window, QPoint place) { QTest::mousePress(window, Qt::LeftButton, modifiers, place); });
    const auto move = [](QWindow* window, QPoint place) { QTest::mouseMove(window, place); };
    at(widget, (from + to) / 2, move);
    if (!midway.isEmpty())
        press(midway[0]);
    at(widget, to, move);
    at(widget, to,
       [=](QWindow* window, QPoint place) { QTest::mouseRelease(window, Qt::LeftButton, modifiers, place); });
}

void Hands::scroll(QWidget& widget, QPoint point, int notches, Qt::KeyboardModifiers modifiers)
{
    at(widget, point, [=](QWindow* window, QPoint place) {
        QWheelEvent wheel(place, window->mapToGlobal(place), {}, {0, 120 * notches}, Qt::NoButton, modifiers,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window, &wheel);
    });
}

void Hands::hover(QWidget& widget, QPoint point)
{
    at(widget, point, [](QWindow* window, QPoint place) { QTest::mouseMove(window, place); });
    then([under = QPointer(&widget), point] {
        if (!under || !under->isVisible())
            return;
        QHelpEvent help(QEvent::ToolTip, point, under->mapToGlobal(point));
        QCoreApplication::sendEvent(under, &help);
    });
}

void Hands::drop(QWidget& widget, QPoint point, const std::string& form)
{
    at(widget, point, [form](QWindow* window, QPoint place) {
        const std::unique_ptr<QMimeData> data(ui::formMimeData(form));
        QDragEnterEvent enter(place, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDragMoveEvent move(place, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent release(place, Qt::CopyAction, data.get(), Qt::NoButton, {});
        QDragLeaveEvent leave;
        QCoreApplication::sendEvent(window, &enter);
        QCoreApplication::sendEvent(window, &move);
        QCoreApplication::sendEvent(window, move.isAccepted() ? &release : static_cast<QEvent*>(&leave));
    });
}

void Hands::press(QKeyCombination keys)
{
    then([keys] {
        if (QWindow* window = keyboardWindow())
            QTest::keyClick(window, keys.key(), keys.keyboardModifiers());
    });
}

void Hands::type(const QString& text)
{
    for (const QChar sign : text) {
        then([sign] {
            if (QWindow* window = keyboardWindow())
                QTest::sendKeyEvent(QTest::Click, window, static_cast<Qt::Key>(sign.toUpper().unicode()),
                                    QString(sign), Qt::NoModifier);
        });
    }
}

} // namespace sandtable::test
