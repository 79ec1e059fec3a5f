#include "app/desktop/workspace.h"
#include "language/xml/node_model.h"
#include "tests/support/suite.h"
#include "tests/window/plan/editing_fixture.h"
#include "widgets/manual/manual_window.h"
#include "widgets/manual/page_view.h"
#include "widgets/manual/pages.h"
#include "widgets/palette/palette_panel.h"
#include "widgets/problems/problems_panel.h"
#include "world/builtins.h"

#include <QtTest>
#include <QtWidgets>

using namespace sandtable;
using ui::Topic;

class HelpTest : public QObject
{
    Q_OBJECT

public Q_SLOTS:
    void noteOutsideLink(const QUrl& link) { m_outsideLinks.append(link); }

private Q_SLOTS:
    void everyFormAndXmlNodeHasItsEntry();
    void everyLinkLeadsSomewhere();
    void theContentsHaveEveryPage();
    void f1InEachPanelOpensItsSection();
    void f1InTheText();
    void f1OnCardsDiagramsAndTiles();
    void f1InXml();
    void f1OnProblems();
    void linksAndHistory();
    void searching();

private:
    QList<QUrl> m_outsideLinks;
};

#ifndef Q_MOC_RUN
namespace {

QString spellTopic(const Topic& topic)
{
    return (topic.page + u' ' + topic.anchor + u' ' + topic.entry).simplified();
}

QStringList helpPages()
{
    return QDir(test::sourcePath("docs")).entryList({"*.md"});
}

/// Each link of a page, with a cursor just inside it.
QList<std::pair<QString, QTextCursor>> linksOf(const ui::PageView& view)
{
    QList<std::pair<QString, QTextCursor>> links;
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& run : block.textFormats()) {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + run.start + 1);
            if (run.format.isAnchor())
                links.append({run.format.anchorHref(), cursor});
        }
    }
    return links;
}

class HelpSeeker : public test::EditingFixture
{
public:
    HelpSeeker() { QCursor::setPos(0, 0); }

    ui::ManualWindow& manual()
    {
        if (!QTest::qWaitFor([] { return qobject_cast<ui::ManualWindow*>(QApplication::activeWindow()); },
                             120'000))
            qFatal("The manual did not open");
        return *static_cast<ui::ManualWindow*>(QApplication::activeWindow());
    }

    /// Presses F1, and closes the manual again. Gives where it was, if the manual has such a place.
    QString f1()
    {
        press(Qt::Key_F1);
        ui::PageView& page = manual().view();
        const Topic topic = page.topic();
        const bool isInView = page.viewport()->rect().intersects(page.cursorRect());
        const bool exists = page.open(topic);
        press(Qt::Key_Escape);
        window().activateWindow();
        return QTest::qWaitForWindowActive(&window()) && exists && isInView ? spellTopic(topic)
                                                                            : "lost: " + spellTopic(topic);
    }

    /// With the caret where the bar is.
    QString f1At(QByteArray marked)
    {
        const auto bar = static_cast<std::uint32_t>(marked.indexOf('|'));
        const std::uint32_t caret = find(marked.remove(bar, 1)).begin + bar;
        session().goToSource({language::FileId::Main, caret, caret}, ui::Session::Focus::MovesToText);
        return f1();
    }

    void clickLink(const QString& target)
    {
        ui::PageView& page = manual().view();
        for (const auto& [link, cursor] : linksOf(page)) {
            if (link != target)
                continue;
            page.setTextCursor(cursor);
            return QTest::mouseClick(page.viewport(), Qt::LeftButton, {}, page.cursorRect().center());
        }
        qFatal("The page has no link to %s", qPrintable(target));
    }
};

constexpr const char* helpedScenario = R"((point depot 9 9)
(sense late (> (time) 5))
(entity e (speed 3) (run p) (run mind) (run t))
(plan p
  (when (late) (say (speed)))
  (repeat 2 (move-to depot))
  (wait 1))
(shady mind (node root "" (1 1 (wander))))
(tree t (repeat 3 (scan)))
)";

} // namespace
#endif

void HelpTest::everyFormAndXmlNodeHasItsEntry()
{
    ui::setUpApplication();
    ui::PageView view;
    QVERIFY(!view.open(Topic::at("reference.md#tasks", "say")));
    QVERIFY(!view.open(Topic::at("reference.md#no-such-heading")));
    QVERIFY(!view.open(Topic::at("no-such-page.md")));
    for (const language::Signature& form : world::builtInVocabulary().signatures()) {
        QVERIFY2(view.open(ui::topicOf(form)), form.name.c_str());
        QCOMPARE(view.textCursor().block().text(), ui::toQString(form.usage()));
    }
    for (const language::xml::NodeModel& node : language::xml::knownNodes())
        QVERIFY2(view.open(Topic::at("reference.md#xml-nodes", ui::toQString(node.id))), node.id.c_str());
}

void HelpTest::everyLinkLeadsSomewhere()
{
    ui::PageView view;
    QSet<QString> targets;
    for (const QString& page : helpPages()) {
        QVERIFY2(view.open({page}), qPrintable(page));
        for (const auto& [link, cursor] : linksOf(view)) {
            if (QUrl(link).isRelative())
                targets.insert(link.startsWith(u'#') ? page + link : link);
        }
    }
    QVERIFY(targets.contains("language.md#triggers") && targets.contains("images/debugging-why.png"));
    for (const QString& target : std::as_const(targets))
        QVERIFY2(view.open(Topic::at(target)), qPrintable(target));
}

void HelpTest::theContentsHaveEveryPage()
{
    QStringList missing = helpPages();
    for (const ui::manual::Chapter& chapter : ui::manual::contents()) {
        for (const ui::manual::Link& page : chapter.pages)
            QVERIFY(missing.removeOne(page.topic.page));
    }
    QCOMPARE(missing.join(u' '), "index.md");
}

void HelpTest::f1InEachPanelOpensItsSection()
{
    HelpSeeker app;
    QCOMPARE(app.f1(), "index.md");
    app.openText(helpedScenario);
    for (const ui::Dock* dock : app.window().workspace().docks()) {
        QVERIFY2(!dock->info().help.isEmpty(), qPrintable(dock->info().name));
        app.session().showPanel(dock->info().name);
        app.settle();
        dock->panel()->setFocus();
        QCOMPARE(app.f1(), spellTopic(Topic::at(dock->info().help)));
    }
}

void HelpTest::f1InTheText()
{
    HelpSeeker app;
    app.openText(helpedScenario);
    QCOMPARE(app.f1At("(mo|ve-to"), "reference.md tasks move-to");
    QCOMPARE(app.f1At("move-to de|pot"), "reference.md tasks move-to");
    QCOMPARE(app.f1At("(say (speed)))|"), "reference.md triggers when");
    QCOMPARE(app.f1At("(|speed 3)"), "reference.md inside-entity speed");
    QCOMPARE(app.f1At("(|speed))"), "reference.md senses speed");
    QCOMPARE(app.f1At("(|repeat 2"), "reference.md flow repeat");
    QCOMPARE(app.f1At("(|repeat 3"), "reference.md nodes-of-a-behaviour-tree repeat");
    QCOMPARE(app.f1At("(la|te)"), "reference.md top-level-forms sense");
    QCOMPARE(app.f1At("(1 |1 (wander"), "language.md shady-trees");
    QCOMPARE(app.f1At("(scan)))\n|"), "window.md text");
}

void HelpTest::f1OnCardsDiagramsAndTiles()
{
    HelpSeeker app;
    app.openPlan(helpedScenario);
    app.view().setFocus();
    QCOMPARE(app.f1(), "editing.md the-plan-editor");
    app.click(app.grip("(wait 1)"));
    QCOMPARE(app.f1(), "reference.md tasks wait");

    const QWidget* tile = app.controls<QAbstractButton>(app.panel<ui::PalettePanel>(), "while")[0];
    QCursor::setPos(tile->mapToGlobal(tile->rect().center()));
    QCOMPARE(app.f1(), "reference.md flow while");
    QCursor::setPos(0, 0);

    app.session().openDefinition({language::DefinitionKind::Tree, "t"});
    app.window().workspace().focusEditor();
    QCOMPARE(app.f1(), "diagrams.md behaviour-trees");
    app.press(Qt::Key_End);
    QCOMPARE(app.f1(), "reference.md tasks scan");
}

void HelpTest::f1InXml()
{
    HelpSeeker app;
    app.open(app.write("tree.xml", "<root BTCPP_format='4'><BehaviorTree ID='Main'><Sequence _skipIf='1'>"
                                   "<Action ID='Sleep' msec='5'/><Dock/></Sequence></BehaviorTree></root>"));
    QCOMPARE(app.f1At("<Seq|uence"), "reference.md xml-nodes Sequence");
    QCOMPARE(app.f1At("ms|ec"), "reference.md xml-nodes Sleep");
    QCOMPARE(app.f1At("_sk|ipIf"), "reference.md scripts-on-any-xml-node _skipIf");
    QCOMPARE(app.f1At("<Do|ck"), "behaviortree-cpp.md running-a-file");
}

void HelpTest::f1OnProblems()
{
    HelpSeeker app;
    const auto f1OnFirst = [&](const QByteArray& text) {
        app.openText(text);
        app.panel<ui::ProblemsPanel>().setFocus();
        app.press(Qt::Key_Home);
        return app.f1();
    };
    QCOMPARE(f1OnFirst("(entity e (run p))\n(plan p (patrol nowhere))"), "reference.md tasks patrol");
    QCOMPARE(f1OnFirst("(entity e)\n(var unused 0)"), "language.md warnings");
}

void HelpTest::linksAndHistory()
{
    HelpSeeker app;
    app.action("Manual").trigger();
    ui::PageView& page = app.manual().view();
    app.clickLink("real-terrain.md");
    QCOMPARE(spellTopic(page.topic()), "real-terrain.md");

    QDesktopServices::setUrlHandler("https", this, "noteOutsideLink");
    app.clickLink("https://gdal.org");
    QDesktopServices::unsetUrlHandler("https");
    QCOMPARE(m_outsideLinks, QList{QUrl("https://gdal.org")});
    QCOMPARE(spellTopic(page.topic()), "real-terrain.md");

    const int scrolled = page.verticalScrollBar()->value();
    QVERIFY(scrolled > 200);
    app.press(Qt::ALT | Qt::Key_Left);
    QCOMPARE(spellTopic(page.topic()), "index.md");
    app.press(Qt::ALT | Qt::Key_Right);
    QCOMPARE(spellTopic(page.topic()), "real-terrain.md");
    QVERIFY(std::abs(page.verticalScrollBar()->value() - scrolled) < 100);

    app.press(Qt::ALT | Qt::Key_Left);
    app.clickLink("window.md#help");
    QCOMPARE(page.cursorForPosition({40, 20}).block().text(), "Help");
    app.press(Qt::ALT | Qt::Key_Right);
    QCOMPARE(spellTopic(page.topic()), "window.md help");
}

void HelpTest::searching()
{
    HelpSeeker app;
    app.WindowFixture::click("Tutorial");
    ui::ManualWindow& manual = app.manual();
    QCOMPARE(spellTopic(manual.view().topic()), "tutorial.md");
    app.press(QKeySequence::Find);
    app.type("LINE sight\n");
    QCOMPARE(spellTopic(manual.view().topic()), "world.md line-of-sight");
    QVERIFY(!manual.view().extraSelections().isEmpty());
    app.press(Qt::Key_Down);
    QVERIFY(spellTopic(manual.view().topic()) != "world.md line-of-sight");

    app.press(QKeySequence::Find);
    app.type("sight zzz\n");
    QCOMPARE(manual.findChild<QTreeWidget*>()->topLevelItemCount(), 0);
}

SANDTABLE_SUITE(HelpTest)
#include "help_test.moc"
