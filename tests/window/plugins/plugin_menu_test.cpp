#include "app/desktop/plugin_menu.h"
#include "tests/support/suite.h"
#include "tests/window/plan/editing_fixture.h"
#include "widgets/palette/palette_panel.h"
#include "world/hosting/plugins.h"

#include <QProcess>

using namespace sandtable;

class PluginMenuTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPluginReplacesStandInsAndJoinsThePalette();
    void theOptionIsOursAndNotQts();
};

void PluginMenuTest::aPluginReplacesStandInsAndJoinsThePalette()
{
    test::EditingFixture f;
    f.openPlan("(plan p\n  (say (odds)))\n(stand-in sense odds 0)\n(entity e (run p))\n");
    QString complaint;
    f.chooseFile(f.write("fake.so", "no library"));
    f.onDialog([&](QDialog& dialog) {
        complaint = dynamic_cast<QMessageBox&>(dialog).text();
        dialog.accept();
    });
    f.action("Load Plugin").trigger();
    QVERIFY(complaint.contains("fake.so was not loaded"));
    QVERIFY(world::loadedPlugins().empty());

    f.chooseFile(test::programPath("test-plugin.so"));
    auto& menu = *f.window().findChild<ui::PluginMenu*>();
    menu.popup({});
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().first()).center());
    QVERIFY(f.document().scenario()->definitions[1].isReplaced);
    QVERIFY(!f.document().isModified());
    QTest::mouseClick(f.controls<QAbstractButton>(f.panel<ui::PalettePanel>(), "drill").at(0),
                      Qt::LeftButton);
    QVERIFY(f.text().contains("(drill 0)"));
    f.settle();
    f.stepTo(1);
    QCOMPARE(f.session().frame()->log[0].text, "1");
}

void PluginMenuTest::theOptionIsOursAndNotQts()
{
    QProcess window;
    window.start(test::programPath("sandtable"), {"-platform", "offscreen", "--plugin", "missing.so"});
    QVERIFY(window.waitForFinished());
    QCOMPARE(window.exitCode(), 2);
    QVERIFY(window.readAllStandardError().contains("missing.so"));
}

SANDTABLE_SUITE(PluginMenuTest)
#include "plugin_menu_test.moc"
