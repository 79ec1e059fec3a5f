#include "tests/support/suite.h"
#include "tests/window/plan/editing_fixture.h"
#include "widgets/properties/suggestion_list.h"

#include <QComboBox>
#include <QPointer>
#include <QToolButton>

using namespace sandtable;
using test::EditingFixture;

class PropertiesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void editsAnEntity();
    void aClickOutlivesTheEditThatItCommits();
    void holdsNumbersToTheirRange();
    void buildsAConditionLineByLine();
    void editsAConnection();
    void picksAPosition();
    void completesNames();
    void renamesFromTheNameField();
    void hasAFormForEveryPlaceInEveryExample();
};

void PropertiesTest::editsAnEntity()
{
    EditingFixture f;
    f.openText(
        "(var fuel 1)\n(area yard 0 0  9 0  9 9)\n(entity e (at 1 2) (speed 3))\n(plan p (say *0*))\n");
    f.session().setCursor(f.find("(speed"));
    QCOMPARE(f.panel<ui::PropertiesPanel>().subtitle(), "entity e");
    f.fill("Speed", "");
    f.fill("In", "yard");
    f.fill("Run", "p hello there");
    f.fill("Set", "fuel 40");
    f.fill("Footprint", "6");
    QVERIFY2(f.text().contains("(entity e (in yard) (run p \"hello there\") (set fuel 40) (footprint 6 2))"),
             f.text());
    f.clickProperty("Remove", -2);
    QVERIFY2(!f.text().contains("(set"), f.text());
    f.document().undoStack().undo();
    QCOMPARE(f.property("Set").text(), "fuel 40");
}

void PropertiesTest::aClickOutlivesTheEditThatItCommits()
{
    EditingFixture f;
    f.openText("(plan p) (plan q) (entity e (run p))\n");
    f.session().setCursor(f.find("entity"));
    ui::ValueField& first = f.property("Run");
    const QList<ui::ValueField*> fields = first.parentWidget()->findChildren<ui::ValueField*>();
    // It is the empty row of a list, so filling it gives the form another row.
    ui::ValueField* next = fields.at(fields.indexOf(&first) + 1);
    const QPointer choices = first.findChild<QToolButton*>();
    QTest::mouseClick(next, Qt::LeftButton);
    f.type("q");
    first.setFocus(Qt::MouseFocusReason);
    QVERIFY2(f.text().contains("(run q)"), f.text());
    QVERIFY(choices);
    QVERIFY(f.property("Run").findChild<QToolButton*>() != choices);
}

void PropertiesTest::holdsNumbersToTheirRange()
{
    EditingFixture f;
    f.openText("(entity e (max-slope 20))\n");
    f.session().setCursor(f.find("entity"));
    f.fill("Max slope", "91");
    QCOMPARE(f.property("Max slope").suggestions().hint(), "Expected a number from 0 to 90.");
    // Leaving the field gives up, and says so.
    f.property("Speed").setFocus();
    QCOMPARE(f.property("Max slope").text(), "20");
    QCOMPARE(f.message, "Expected a number from 0 to 90.");
    QCOMPARE(f.document().undoStack().count(), 0);
}

void PropertiesTest::buildsAConditionLineByLine()
{
    EditingFixture f;
    f.openPlan("(var fuel 1)\n(plan p\n  (when (fuel)\n    (say 1)))\n");
    f.click(f.grip("(when"));
    const auto condition = [&] { return f.text().split('\n')[2].mid(8); };
    QTest::keyClick(&f.property<QComboBox>("Comparison"), Qt::Key_Down);
    f.fill("Compared with", "10");
    QCOMPARE(condition(), "(< (fuel) 10)");
    f.clickProperty("Add a Condition");
    f.type("time\n");
    f.clickProperty("Not", 2);
    QCOMPARE(condition(), "(and (< (fuel) 10) (not (time)))");
    f.clickProperty("Add a Group");
    f.type("x > 1\n");
    QTest::keyClick(&f.property<QComboBox>("Group", 0), Qt::Key_Down);
    QCOMPARE(condition(), "(or (< (fuel) 10) (not (time)) (or (> (x) 1)))");
    f.clickProperty("Remove This Part", -1);
    f.clickProperty("Remove This Part", 0);
    f.clickProperty("Resume");
    f.fill("Priority", "2");
    QCOMPARE(condition(), "(not (time)) :resume :priority 2");

    const QByteArray tall = "(plan p\n  (wait-until (and (> (x) 1) ; east\n                   (> (y) 2))))\n";
    f.openPlan(tall);
    f.click(f.grip("(wait"));
    f.fill("Compared with", "7", 1);
    QCOMPARE(f.text(), QByteArray(tall).replace('2', '7'));
}

void PropertiesTest::editsAConnection()
{
    EditingFixture f;
    f.openText("(point home 1 2)\n(shady s\n  (node root \"\"\n    (1 1 (do))))\n");
    f.session().setCursor(f.find("(do)"));
    QCOMPARE(f.panel<ui::PropertiesPanel>().subtitle(), "root, connection 1");
    f.fill("Priority", "time * 2");
    f.fill("Call", "move to 3 4");
    f.fill("Position", "home");
    f.session().setCursor(f.find("root"));
    f.fill("Description", "Go home; \"now\"");
    QVERIFY2(
        f.text().endsWith("(node root \"Go home; \\\"now\\\"\"\n    ((* (time) 2) 1 (move-to home))))\n"),
        f.text());
}

void PropertiesTest::picksAPosition()
{
    EditingFixture f;
    f.openPlan("(point home 1 2)\n(plan p (move-to home))\n");
    f.click(f.grip("(move"));
    f.clickProperty("Pick on Map");
    QVERIFY(f.session().isPicking());
    f.session().finishPicking(language::Coordinates{30.2, -0.1});
    QVERIFY2(f.text().contains("(move-to 30 0)"), f.text());

    // An edit in the meantime ends the request, whose place may have gone.
    f.clickProperty("Pick on Map");
    f.document().undoStack().undo();
    QVERIFY(!f.session().isPicking());
}

void PropertiesTest::completesNames()
{
    EditingFixture f;
    f.openPlan("(area meadow 0 0  9 0  9 9)\n(point mill 1 2)\n(plan p (wait-until 1))\n");
    f.click(f.chip("(wait", 1));
    f.type("not in-ar");
    f.press(Qt::Key_Tab);
    f.type("m");
    const auto& rows = qobject_cast<ui::ValueField*>(QApplication::focusWidget())->suggestions().rows();
    QCOMPARE(rows.size(), 1U);
    f.type("\n");
    QVERIFY2(f.text().contains("(wait-until (not (in-area meadow)))"), f.text());
}

void PropertiesTest::renamesFromTheNameField()
{
    EditingFixture f;
    f.openText("(plan p (move-to a) (move-to b))\n(point a 1 2)\n(point b 3 4)\n");
    f.session().setCursor(f.find("point a"));
    f.fill("Name", "b");
    QVERIFY(f.property("Name").suggestions().isVisible());
    f.fill("Name", "home");
    f.fill("Position", "5 6");
    QCOMPARE(f.text(), "(plan p (move-to home) (move-to b))\n(point home 5 6)\n(point b 3 4)\n");

    // A second of one name has no uses.
    f.openText("(plan p (move-to a))\n(point a 1 2)\n(point a 3 4)\n");
    f.session().setCursor(f.find("3 4"));
    f.fill("Name", "b");
    QCOMPARE(f.text(), "(plan p (move-to a))\n(point a 1 2)\n(point b 3 4)\n");
}

void PropertiesTest::hasAFormForEveryPlaceInEveryExample()
{
    EditingFixture f;
    int forms = 0;
    for (const QString& folder : {QStringLiteral("resources/examples"), QStringLiteral("tests/cases")}) {
        for (const QFileInfo& file : QDir(test::sourcePath(folder)).entryInfoList({"*.sand"})) {
            f.open(file.filePath());
            const QByteArray text = f.text();
            const QSignalBlocker unseen(f.session());
            for (qsizetype at = text.indexOf('('); at >= 0; at = text.indexOf('(', at + 1)) {
                const auto offset = static_cast<std::uint32_t>(at);
                f.session().setCursor({language::FileId::Main, offset, offset});
                const language::Form form = ui::formAtCursor(f.session());
                for (const ui::Field& field :
                     form.node() ? ui::fieldsOf(f.session(), form) : std::vector<ui::Field>()) {
                    if (field.type == ui::Field::Type::Switch || field.value.isEmpty() ||
                        field.parameters[0].kind == language::Kind::Statement)
                        continue;
                    // What a field shows can be typed back into it.
                    const auto typed = language::expandShorthand(*f.document().scenario(), field.parameters,
                                                                 field.value.toStdString());
                    QVERIFY2(typed,
                             qPrintable(file.fileName() + ": " + field.value + ": " + typed.problem.c_str()));
                    const language::Edit edit = field.write(typed.text);
                    QVERIFY2(edit && (edit.splices.empty() ||
                                      form.node().text().find('\n') != std::string_view::npos),
                             qPrintable(file.fileName() + ": " + field.value + ": " + edit.refusal.c_str()));
                    ++forms;
                }
            }
        }
    }
    QVERIFY(forms > 500);
}

SANDTABLE_SUITE(PropertiesTest)
#include "properties_test.moc"
