#include "language/refactor.h"
#include "language/xml/model.h"
#include "tests/support/suite.h"
#include "tests/window/canvas/diagram_fixture.h"
#include "widgets/palette/palette_panel.h"
#include "widgets/text/text_editor.h"
#include "widgets/tree/tree_diagram.h"

#include <QDirIterator>

#include <numeric>

using namespace sandtable;

namespace {

const QByteArray courierXml = R"(<root BTCPP_format="4" main_tree_to_execute="Deliver">
  <BehaviorTree ID="Deliver">
    <Sequence>
      <!-- Only when it is charged -->
      <Drive to="{door}" speed="1" _skipIf="charge &lt; 10"/>
      <SubTree ID="Ring"/>
      <Vendors mode="x">
        <Beep/>
      </Vendors>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Ring">
    <Sleep msec="500"/>
  </BehaviorTree>
</root>
)";

struct Courier : test::DiagramFixture {
    Courier() : DiagramFixture(language::DefinitionKind::Tree, "(tree d)")
    {
        openAsUser(write("courier.xml", courierXml));
    }

    void openAsUser(const QString& path)
    {
        window().files().open(path);
        settle();
    }

    QPoint line(const QByteArray& part, std::size_t number)
    {
        return canvas().toWidget(
            dynamic_cast<const ui::TreeDiagram&>(diagram()).lineBox(item(part), number).center());
    }

    void select(const QByteArray& part) { canvas().choose({item(part)}); }
    QByteArray with(const char* old, const char* now) const
    {
        return QByteArray(courierXml).replace(old, now);
    }
};

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class XmlEditorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void opensTheMainTreeAndFollowsSubtrees()
    {
        Courier app;
        QCOMPARE(app.shown("<Drive"), "Drive to={door} speed=1 _skipIf=charge < 10");
        app.doubleClick(app.at("<SubTree"));
        QCOMPARE(ui::shownEditor(app.session())->key().name, "Ring");
        QCOMPARE(app.shown("<Sleep"), "Sleep msec=500");
    }

    void editsPortsOnTheCard()
    {
        Courier app;
        app.doubleClick(app.line("<Drive", 1));
        app.type("a<b");
        app.press(Qt::Key_Tab);
        app.type("2\n");
        QCOMPARE(app.text(), app.with("\"{door}\" speed=\"1\"", "\"a&lt;b\" speed=\"2\""));
        app.press(QKeySequence::Undo);
        app.press(QKeySequence::Undo);
        QCOMPARE(app.text(), courierXml);

        app.select("<Beep");
        app.choose({"Set Condition", "_while"});
        app.type("on\n");
        app.press(Qt::Key_F2);
        app.type("loud\n");
        QCOMPARE(app.text(), app.with("<Beep/>", "<Beep _while=\"on\" name=\"loud\"/>"));
    }

    void editsPortsInProperties()
    {
        Courier app;
        app.select("<Vendors");
        app.fill("New port", "depth=3");
        app.fill("mode", "");
        app.fill("Node", "Others");
        QCOMPARE(app.text(),
                 app.with("Vendors mode=\"x\"", "Others depth=\"3\"").replace("/Vendors", "/Others"));
        app.session().setCursor(app.find("ID=\"Ring\">"));
        app.fill("Name", "Knock");
        QCOMPARE(app.text().count("\"Knock\""), 2);
    }

    void renamesATreeInTheScenarioThatIncludesIt()
    {
        Courier app;
        app.openText("(include \"courier.xml\")\n(entity e (run Deliver))\n(stand-in task Beep (takes 1))\n");
        const auto scenario = app.document().scenario();
        const auto renamed = [&, scenario](const char* text, const char* name) {
            return rename(*scenario, definitionAt(*scenario, app.find(text)), name);
        };
        QVERIFY(!renamed("Beep", "Honk"));
        QVERIFY(ui::applyEdit(app.session(), renamed("Deliver", "Bring"), "Rename"));
        QVERIFY(app.text().contains("(run Bring)"));
        QCOMPARE(app.text(language::FileId{1}), app.with("Deliver", "Bring"));
    }

    void addsAndExtractsTrees()
    {
        Courier app;
        app.insert("Behaviour Tree");
        QCOMPARE(ui::shownEditor(app.session())->key().name, "NewTree");
        app.show(language::DefinitionKind::Tree, "Deliver");
        app.select("<Vendors");
        app.onDialog(
            [](QDialog& dialog) { QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return); });
        app.choose({"Extract Subtree…"});
        QTRY_VERIFY(app.text().contains("<SubTree ID=\"NewTree2\" _autoremap=\"true\"/>"));
        // The file is ready to run, but for the node that needs a stand-in.
        for (const language::Diagnostic& problem : app.document().scenario()->diagnostics)
            QVERIFY(problem.severity != language::Severity::Error ||
                    problem.message.starts_with("Vendors is not supported"));
    }

    void addsMovesAndWrapsNodes()
    {
        Courier app;
        app.select("<SubTree");
        app.type("Repeat 2\n");
        app.type("Honk times=3\n");
        QCOMPARE(
            app.text(),
            app.with(
                "<Vendors",
                "<Repeat num_cycles=\"2\">\n        <Honk times=\"3\"/>\n      </Repeat>\n      <Vendors"));
        app.select("<Repeat");
        app.press(Qt::Key_Delete);
        QCOMPARE(app.text(), courierXml);

        QCOMPARE(app.drag(app.at("<SubTree"), app.at("<Vendors")), "Move to Vendors");
        app.choose({"Wrap In", "Decorator", "Inverter"});
        QVERIFY(app.text().contains(
            "<Beep/>\n        <Inverter>\n          <SubTree ID=\"Ring\"/>\n        </Inverter>\n"));
        QCOMPARE(app.drop("(wait 1)", app.at("<Sequence")), "No: Only XML can go into this tree.");
    }

    void copiesAndTakesNodesFromThePalette()
    {
        Courier app;
        app.select("<Drive");
        app.press(QKeySequence::Cut);
        app.select("<SubTree");
        app.press(QKeySequence::Paste);
        app.press(QKeySequence("Alt+Up"));
        QCOMPARE(app.text(), courierXml);
        app.select("<Beep");
        app.controls<QAbstractButton>(app.panel<ui::PalettePanel>(), "Ring")[0]->click();
        QCOMPARE(app.text(), app.with("<Beep/>", "<Beep/>\n        <SubTree ID=\"Ring\"/>"));
    }

    void completesAndClosesTagsInTheText()
    {
        Courier app;
        const language::Span beep = app.find("<Beep/>");
        app.session().goToSource({beep.file, beep.end, beep.end}, ui::Session::Focus::MovesToText);
        app.type("\n<Mine>\n<Slee");
        app.press(Qt::Key_Tab);
        app.type("5");
        QCOMPARE(
            app.text(),
            app.with("<Beep/>", "<Beep/>\n        <Mine>\n          <Sleep msec=\"5\"/>\n        </Mine>"));
        app.press(QKeySequence("Ctrl+/"));
        QVERIFY(app.text().contains("  <!-- <Sleep msec=\"5\"/> -->\n"));
        app.press(QKeySequence("Ctrl+/"));
        QVERIFY(app.text().contains("  <Sleep msec=\"5\"/>\n"));
    }

    void realFilesCheckOpenAndSaveUnchanged()
    {
        const QDir shared(test::sourcePath("../shared/data/trees"));
        if (!shared.exists())
            QSKIP("The real behaviour trees are not beside the checkout");
        Courier app;
        QStringList names;
        for (QDirIterator each(shared.path(), {"*.xml", "*.btproj"}, QDir::Files,
                               QDirIterator::Subdirectories);
             each.hasNext();) {
            names << shared.relativeFilePath(each.next());
            QDir().mkpath(QFileInfo(app.path("in/" + names.back())).path());
            app.write("in/" + names.back(), bytesOf(each.filePath()));
        }
        QVERIFY(!names.empty());
        for (const QString& name : names) {
            const QByteArray original = bytesOf(shared.filePath(name));
            app.openAsUser(app.path("in/" + name));
            QTRY_VERIFY(app.document().isCompiled());
            for (const language::Diagnostic& problem : app.document().scenario()->diagnostics)
                QVERIFY2(problem.severity != language::Severity::Error ||
                             problem.message.find("a known node to stand in") != std::string::npos,
                         qPrintable(name));
            QCOMPARE(ui::shownEditor(app.session()) != nullptr,
                     !language::xml::Model(app.document().sources()).trees().empty());
            QFile::remove(app.path("in/" + name));
            app.document().setStored(0, {});
            QVERIFY(app.window().files().save());
            QCOMPARE(app.read("in/" + name), original);

            language::Node port;
            language::xml::forEachElement(app.document().file(language::FileId::Main).root(),
                                          [&](language::Node element) {
                                              for (const auto written : language::xml::attributes(element)) {
                                                  if (!port && language::xml::treeOf(element.parent()) &&
                                                      language::xml::isPortName(written.name()))
                                                      port = written.nameNode;
                                              }
                                          });
            if (!port)
                continue;
            app.session().goToSource(port.parent().span());
            app.fill(ui::toQString(port.text()), "77");
            QVERIFY(app.window().files().save());
            const QByteArrayList before = original.split('\n');
            const QByteArrayList after = app.read("in/" + name).split('\n');
            QCOMPARE(after.size(), before.size());
            QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                        std::not_equal_to()),
                     1);
            app.write("in/" + name, original);
        }
    }
};

SANDTABLE_SUITE(XmlEditorTest)
#include "xml_editor_test.moc"
