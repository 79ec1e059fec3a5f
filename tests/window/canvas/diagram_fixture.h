#pragma once

#include "tests/window/plan/editing_fixture.h"
#include "widgets/canvas/diagram_editor.h"

#include <QClipboard>

namespace sandtable::test {

/// The main window with a diagram editor open, and ways to point at its items as a user would.
class DiagramFixture : public EditingFixture
{
public:
    DiagramFixture(language::DefinitionKind kind, const QByteArray& text, const char* name = "d")
    {
        openText(text);
        show(kind, name);
    }

    void show(language::DefinitionKind kind, const char* name)
    {
        session().openDefinition({kind, name});
        press(QKeySequence("Ctrl+1"));
        settle();
    }

    ui::Canvas& canvas() { return dynamic_cast<ui::DiagramEditor&>(*ui::shownEditor(session())).canvas(); }
    const ui::SourceDiagram& diagram() { return dynamic_cast<const ui::SourceDiagram&>(*canvas().diagram()); }

    /// The innermost item that holds the first such text.
    ui::ItemIndex item(const QByteArray& part) { return diagram().itemHolding(find(part)).value(); }
    QString shown(const QByteArray& part) { return diagram().text(item(part)); }
    QString current() { return canvas().current() ? diagram().text(*canvas().current()) : QString(); }

    /// So far across and down the item, or its header.
    QPoint at(const QByteArray& part, qreal across = 0.5, qreal down = 0.5)
    {
        const QRectF face = diagram().items()[item(part)].face();
        return canvas().toWidget(face.topLeft() + QPointF(face.width() * across, face.height() * down));
    }
    QPoint port(const QByteArray& part)
    {
        return canvas().toWidget(diagram().items()[item(part)].port.value());
    }
    QPoint blank() { return {30, canvas().height() - 30}; }

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&canvas(), Qt::LeftButton, modifiers, point);
    }
    void doubleClick(QPoint point) { QTest::mouseDClick(&canvas(), Qt::LeftButton, {}, point); }

    /// What the canvas said before the button was released. It starts with "No: " if that was a refusal.
    QString drag(QPoint from, QPoint to)
    {
        dragTo(canvas(), from, to);
        const QString said = feedback();
        cycle = canvas().feedback().value_or(ui::DragFeedback()).cycle;
        QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, to);
        return said;
    }

    /// The same for a form from the palette.
    QString drop(const std::string& form, QPoint to)
    {
        const bool isTaken = dragIn(canvas(), to, form, false);
        const QString said = feedback();
        if (isTaken)
            dragIn(canvas(), to, form);
        return said;
    }

    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        press(QKeySequence::Paste);
    }

    /// Opens the context menu from the keyboard, and follows these entries.
    void choose(const QStringList& entries)
    {
        QContextMenuEvent request(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&canvas(), &request);
        auto* popup = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QAction* action = nullptr;
        for (const QString& entry : entries) {
            const QList<QAction*> offered = (action ? action->menu() : popup)->actions();
            const auto found = std::ranges::find(offered, entry, &QAction::text);
            if (found == offered.end())
                qFatal("The menu has no %s", qPrintable(entry));
            action = *found;
        }
        popup->close();
        action->trigger();
    }

    /// The cycle that the last drag showed.
    std::vector<ui::ItemIndex> cycle;

private:
    QString feedback()
    {
        const auto& said = canvas().feedback();
        return !said ? QString() : said->isRefused ? "No: " + said->text : said->text;
    }
};

} // namespace sandtable::test
