#include "language/completion.h"
#include "language/formatter.h"
#include "language/refactor.h"
#include "tests/support/play.h"

#include <QTest>

using namespace sandtable::language;
using sandtable::test::compileText;

class ParamToolsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void renamingFindsEveryUse()
    {
        const QString text =
            "(param %1 2) (settings (duration (* 9 (%1)))) (point p (%1) 0) (route r (%1) 1 p)\n"
            "(entity e (count (%1)) (run go)) (pool crew (threads (%1)))\n"
            "(plan go (when (x) :priority (%1) (wait (%1)))) (measure m (%1))";
        const auto scenario = compileText(text.arg("n"));
        const Edit edit = rename(*scenario, DefinitionId{0}, "many");
        QCOMPARE(applySplices(scenario->sources.file(FileId::Main), edit.splices),
                 text.arg("many").toStdString());
    }

    void completionOffersThemWhereTheyFit()
    {
        const auto offered = [](const QString& start) {
            const QString text = "(param zoom 2) (param zone \"a\") (measure zero 0)\n" + start;
            const auto scenario = compileText(text);
            QStringList found;
            for (const Completion& choice : complete(scenario->sources.file(FileId::Main),
                                                     static_cast<std::uint32_t>(text.size()), *scenario)
                                                .choices)
                found << QString::fromStdString(choice.text).trimmed();
            return found.join(' ');
        };
        QCOMPARE(offered("(entity e (count z"), "(zoom)");
        QCOMPARE(offered("(point p 0 z"), "(zoom)");
        QCOMPARE(offered("(measure m zo"), "(zoom) (zone)");
        QCOMPARE(offered("(plan p (set z"), "");
        QCOMPARE(offered("(meas"), "measure");
    }

    void theFormatterLeavesThemTidy()
    {
        QCOMPARE(formatted(SourceFile("(param a 1) (param b 2) (measure m (a) )")),
                 "(param a 1) (param b 2)\n(measure m (a))\n");
    }
};

SANDTABLE_SUITE(ParamToolsTest)
#include "param_tools_test.moc"
