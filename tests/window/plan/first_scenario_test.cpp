#include "language/formatter.h"
#include "tests/support/suite.h"
#include "tests/window/plan/editing_fixture.h"
#include "widgets/canvas/diagram_editor.h"
#include "widgets/map/map_panel.h"
#include "widgets/map/map_view.h"
#include "widgets/palette/palette_panel.h"
#include "world/builtins.h"

#include <QFileDialog>
#include <QTimer>

using namespace sandtable;

/// Someone who has never seen the language builds a scenario, and never touches its text.
class FirstScenarioTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void isBuiltWithMouseAndKeysAlone();
};

namespace {

class Newcomer : public test::EditingFixture
{
public:
    /// Takes a tool by its key, and clicks at so many hundredths of the map's width and height.
    void draw(Qt::Key tool, std::initializer_list<QPoint> spots)
    {
        map().setFocus();
        press(tool);
        for (const QPoint spot : spots)
            clickMap(spot);
        if (spots.size() > 1)
            press(Qt::Key_Return);
        settle();
    }

    void clickMap(QPoint spot)
    {
        QTest::mouseClick(&map(), Qt::LeftButton, {},
                          {map().width() * spot.x() / 100, map().height() * spot.y() / 100});
    }

    void clickTile(const QString& name)
    {
        QTest::mouseClick(controls<QAbstractButton>(panel<ui::PalettePanel>(), name)[0], Qt::LeftButton);
    }

    bool dropOnNode(const QByteArray& node, const std::string& call)
    {
        ui::Canvas& canvas = dynamic_cast<ui::DiagramEditor&>(*ui::shownEditor(session())).canvas();
        const auto& diagram = dynamic_cast<const ui::SourceDiagram&>(*canvas.diagram());
        const QRectF face = diagram.items()[diagram.itemHolding(find(node)).value()].face();
        return dragIn(canvas, canvas.toWidget(face.center()), call);
    }

    void saveAs(const QString& file)
    {
        QTimer::singleShot(0, &window(), [file] {
            auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
            name->setText(file);
            QTest::keyClick(name, Qt::Key_Return);
        });
        action("Save").trigger();
    }

private:
    ui::MapView& map() { return panel<ui::MapPanel>().view(); }
};

} // namespace

void FirstScenarioTest::isBuiltWithMouseAndKeysAlone()
{
    Newcomer f;
    f.press(QKeySequence::New);
    f.settle();
    f.press(Qt::CTRL | Qt::Key_1);

    f.draw(Qt::Key_R, {{20, 80}, {50, 85}, {80, 75}});
    f.fill("Name", "supply");

    f.insert("Plan");
    f.fill("Name", "deliver");
    f.click(f.view().cards().cards().back().box.center());
    f.type("when odometer > 20\nsay checking the load\nmove to\n");
    f.press(Qt::Key_Escape);
    f.clickProperty("Pick on Map");
    f.clickMap({30, 60});
    QVERIFY(
        f.dragIn(*f.view().viewport(), f.view().cards().cards().back().box.center(), "(move-along path)"));
    f.type("sup\nsay delivered\n");

    f.insert("Shady Tree");
    f.fill("Name", "sentry");
    f.clickTile("node");
    f.fill("Name", "alert");
    f.clickTile("connection");
    f.fill("Call", "say who goes there");
    QVERIFY(f.dropOnNode("(node root", "(alert)"));
    f.fill("Priority", "2");
    f.fill("Test", "time < 1");
    QVERIFY2(f.text().contains("\n    (2 (< (time) 1) (alert))"), f.text());

    f.draw(Qt::Key_E, {{20, 70}});
    f.fill("Name", "truck");
    f.fill("Speed", "20");
    f.fill("Run", "del");
    f.draw(Qt::Key_E, {{70, 20}});
    f.fill("Name", "guard");
    f.fill("Run", "sentry");

    f.session().setSpeed(ui::Session::flatOut);
    f.press(Qt::Key_F5);
    QTRY_COMPARE_WITH_TIMEOUT(f.session().status(), ui::RunStatus::Ended, 120'000);
    QStringList said;
    const debug::Log& log = f.session().frame()->log;
    for (std::size_t line = log.first(); line < log.end(); ++line)
        said << ui::toQString(log[line].entityName + ": " + log[line].text);
    said.removeDuplicates();
    said.removeAll("scout: arrived");
    said.sort();
    QCOMPARE(said, (QStringList{"guard: who goes there", "truck: checking the load", "truck: delivered"}));

    f.saveAs(f.path("first.sand"));
    const language::SourceSet saved(f.path("first.sand").toStdString());
    const language::SourceFile& file = saved.file(language::FileId::Main);
    QCOMPARE(QByteArray::fromStdString(file.text()), f.text());
    QCOMPARE(language::compile(saved, world::builtInVocabulary())->diagnostics.size(), 0U);
    QCOMPARE(language::formatted(file), file.text());
}

SANDTABLE_SUITE(FirstScenarioTest)
#include "first_scenario_test.moc"
