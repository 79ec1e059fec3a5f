#pragma once

#include "app/desktop/main_window.h"
#include "widgets/session/panel.h"

#include <QMessageBox>
#include <QTemporaryDir>

#include <deque>

namespace sandtable::test {

/// The real main window, shown and active, with default settings and a folder of its own for files.
class WindowFixture
{
public:
    explicit WindowFixture(QSize size = {1600, 1000});
    ~WindowFixture();

    ui::MainWindow& window() { return *m_window; }
    ui::Session& session() { return m_window->session(); }
    ui::Document& document() { return session().document(); }
    /// A file's bytes as they are in the document.
    QByteArray text(language::FileId file = language::FileId::Main);

    /// A path in the fixture's folder.
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Returns the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;

    // Each waits for tick 0, if the scenario has no errors.
    void open(const QString& path);
    /// Writes "scenario.sand" and opens it.
    void openText(const QByteArray& text);
    /// "convoy"
    void openExample(const QString& name);

    /// Waits until the worker has done all that it was asked, and its frame has arrived.
    void settle();
    /// Steps forward, and waits for that frame.
    void stepTo(Tick tick);

    /// Raises the first panel of this type, and waits for a frame with the detail that it wants.
    template <class Type>
    Type& panel()
    {
        auto* found = m_window->findChild<Type*>();
        if (!found)
            qFatal("The window has no such panel");
        raise(*found);
        return *found;
    }

    /// A menu action by its text, without "&" or a closing ellipsis.
    QAction& action(const QString& text);
    /// Sends a key to the widget that has the focus, by way of the window's shortcuts.
    void press(const QKeySequence& keys);
    /// Types into the widget that has the focus. A newline is the Return key.
    void type(const QString& text);
    /// Clicks the visible button with this text.
    void click(const QString& text);
    /// Drops a file on the editor.
    void drop(const QString& path);

    // Dialogs block, so say beforehand what to do with each, in order.
    void onDialog(std::function<void(QDialog&)> handle);
    void answer(QMessageBox::StandardButton button);
    void chooseFile(const QString& path);
    /// Whether every dialog that was expected has come.
    bool hasSeenDialogs() const { return m_dialogs.empty(); }

private:
    void raise(ui::Panel& panel);
    void activate();

    QTemporaryDir m_folder;
    std::deque<std::function<void(QDialog&)>> m_dialogs;
    QTimer m_dialogWatch;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace sandtable::test
