#include "tests/support/command.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace sandtable::test;

class ManualTest : public QObject
{
    Q_OBJECT

    static QFileInfoList pages()
    {
        return QDir(sourcePath("docs")).entryInfoList({"*.md"}) << QFileInfo(sourcePath("README.md"));
    }

    static QStringList matches(const QFileInfo& page, const QString& pattern)
    {
        QStringList found;
        for (const auto& match : QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption)
                                     .globalMatch(QString::fromUtf8(readBytes(page.filePath()))))
            found << match.captured(1);
        return found;
    }

private Q_SLOTS:
    void theReferenceIsCurrent()
    {
        QCOMPARE(QString::fromUtf8(readBytes(sourcePath("docs/reference.md"))), runCli({"reference"}).out);
    }

    void linksLeadSomewhere()
    {
        for (const QFileInfo& page : pages()) {
            for (const QString& target : matches(page, "\\w\\]\\(([^)#:]+)[)#]"))
                QVERIFY2(page.dir().exists(target), qPrintable(page.fileName() + " links to " + target));
        }
    }

    void wholeScenariosRunWithoutAWarning()
    {
        const Scratch scratch;
        int count = 0;
        for (const QFileInfo& page : pages()) {
            for (const QString& snippet : matches(page, "```lisp\n(.*?)```")) {
                if (!snippet.contains("(entity ") || snippet.contains("(file "))
                    continue;
                scratch.write("snippet.sand", snippet.toUtf8());
                const Finished finished = scratch.run({"run", "snippet.sand", "--ticks", "300"});
                QVERIFY2(finished.status == 0 && finished.error.isEmpty(),
                         qPrintable(page.fileName() + ": " + finished.error));
                ++count;
            }
        }
        QVERIFY(count >= 4);
    }
};

SANDTABLE_SUITE(ManualTest)
#include "manual_test.moc"
