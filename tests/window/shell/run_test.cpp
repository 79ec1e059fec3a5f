#include "tests/support/suite.h"
#include "tests/window/support/window_fixture.h"

#include <QTest>

using namespace sandtable;

class RunTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void stepsByKey()
    {
        test::WindowFixture app;
        app.openText("(var n 0)\n(entity a (run p))\n(plan p (wait-until (> (n) 1)))\n");
        app.press(Qt::Key_F8);
        app.settle();
        QCOMPARE(app.session().frame()->tick, 1);
    }
};

SANDTABLE_SUITE(RunTest)
#include "run_test.moc"
