#include "tests/window/support/window_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QTest>

namespace sandtable::test {
namespace {

/// Only so that a hang ends: no test should come near it.
constexpr int patienceMs = 120'000;

void require(bool holds, const char* what)
{
    if (!holds)
        qFatal("The fixture could not %s", what);
}

} // namespace

WindowFixture::WindowFixture(QSize size)
{
    ui::setUpApplication();
    QSettings().clear();
    ui::setUpApplication();
    m_window = std::make_unique<ui::MainWindow>();
    m_window->resize(size);
    m_window->show();
    activate();
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        const auto handle = m_dialogs.front();
        m_dialogs.pop_front();
        if (m_dialogs.empty())
            m_dialogWatch.stop();
        handle(*dialog);
    });
}

void WindowFixture::activate()
{
    m_window->activateWindow();
    require(QTest::qWaitForWindowActive(m_window.get(), patienceMs), "activate the window");
}

WindowFixture::~WindowFixture() = default;

QByteArray WindowFixture::text(language::FileId file)
{
    return QByteArray::fromStdString(document().file(file).text());
}

QString WindowFixture::write(const QString& name, const QByteArray& bytes) const
{
    QFileInfo(path(name)).dir().mkpath(".");
    QFile file(path(name));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "write a file");
    return file.fileName();
}

QByteArray WindowFixture::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void WindowFixture::open(const QString& path)
{
    require(!document().open(path), "open a file");
    settle();
}

void WindowFixture::openText(const QByteArray& text)
{
    open(write("scenario.sand", text));
}

void WindowFixture::openExample(const QString& name)
{
    open(":/examples/" + name + ".sand");
}

void WindowFixture::settle()
{
    QCoreApplication::processEvents();
    require(QTest::qWaitFor([this] { return m_window->runController().isSettled(); }, patienceMs),
            "get an answer from the worker");
}

void WindowFixture::stepTo(Tick tick)
{
    settle();
    require(session().frame() != nullptr, "step: there is no world");
    for (Tick at = session().frame()->tick; at < tick; ++at)
        session().stepTick();
    settle();
}

void WindowFixture::raise(ui::Panel& panel)
{
    for (QWidget* holder = &panel; holder; holder = holder->parentWidget()) {
        if (qobject_cast<QDockWidget*>(holder))
            session().showPanel(holder->objectName());
    }
    settle();
}

QAction& WindowFixture::action(const QString& text)
{
    for (const QMenu* menu : m_window->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text().section('\t', 0, 0).remove('&').remove(QChar(u'…')) == text)
                return *action;
        }
    }
    qFatal("No menu has the action %s", qPrintable(text));
}

void WindowFixture::click(const QString& text)
{
    for (QAbstractButton* button : m_window->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text() == text)
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    qFatal("No button says %s", qPrintable(text));
}

void WindowFixture::drop(const QString& path)
{
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(path)});
    const QPoint overText = m_window->rect().center() - QPoint(150, 150);
    QDragEnterEvent enter(overText, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent drop(overText, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(m_window->windowHandle(), &enter);
    QApplication::sendEvent(m_window->windowHandle(), &drop);
}

void WindowFixture::onDialog(std::function<void(QDialog&)> handle)
{
    m_dialogs.push_back(std::move(handle));
    m_dialogWatch.start(10);
}

void WindowFixture::answer(QMessageBox::StandardButton button)
{
    onDialog([button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        require(box && box->button(button), "find that answer in the dialog");
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    });
}

void WindowFixture::chooseFile(const QString& path)
{
    onDialog([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        require(name != nullptr, "find a file dialog");
        dialog.findChild<QListView*>("listView")->clearSelection();
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void WindowFixture::press(const QKeySequence& keys)
{
    // With no window manager, nothing else gives the focus back after a dialog.
    if (!QApplication::activeWindow() && !QApplication::activeModalWidget() &&
        !QApplication::activePopupWidget())
        activate();
    QWidget* target = QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get();
    QTest::keyClick(target, keys[0].key(), keys[0].keyboardModifiers());
}

void WindowFixture::type(const QString& text)
{
    for (const QChar sign : text) {
        QWidget* target = QApplication::focusWidget();
        require(target != nullptr, "type: nothing has the focus");
        if (sign == '\n')
            QTest::keyClick(target, Qt::Key_Return);
        else
            QTest::sendKeyEvent(QTest::Click, target, static_cast<Qt::Key>(sign.toUpper().unicode()),
                                QString(sign), Qt::NoModifier);
    }
}

} // namespace sandtable::test
