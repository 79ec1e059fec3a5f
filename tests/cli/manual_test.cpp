#include "language/syntax.h"
#include "tests/support/manual.h"

#include <QDirIterator>
#include <QTest>

using namespace sandtable;
using namespace sandtable::test;

/// docs/writing.md gives the rules for snippets.
class ManualTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theReferenceIsCurrent();
    void linksLeadToFiles();
    void snippetsWork_data();
    void snippetsWork();
    void wrongSnippetsAreNoticed_data();
    void wrongSnippetsAreNoticed();
    void fewBlocksAreLeftOut();
    void optionsThatAreShownExist();
    void cppIsPartOfCompiledFiles();
};

#ifndef Q_MOC_RUN
namespace {

QFileInfoList manualPages()
{
    return QDir(sourcePath("docs")).entryInfoList({"*.md"}) << QFileInfo(sourcePath("README.md"));
}

QStringList capturesIn(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const auto& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

/// Each form of `edit` replaces the first that starts with the same two words, or else is added.
std::string withForms(std::string text, const QString& edit)
{
    const language::SourceFile forms(edit.toStdString());
    for (const language::Node form : forms.root().children()) {
        const language::SourceFile file(text);
        language::Span span{.begin = std::uint32_t(text.size()), .end = std::uint32_t(text.size())};
        for (std::uint32_t index = file.root().weight() - 1; index > 0; --index) {
            const language::Node old(&file, index);
            if (old.isList() && old.head() == form.head() && old.child(1).text() == form.child(1).text())
                span = old.span();
        }
        text.replace(span.begin, span.size(), form.text());
    }
    return text;
}

/// Goes through a page's blocks in one folder. Each function gives what is wrong, or nothing.
class PageFollower
{
public:
    PageFollower()
    {
        const QDir folder(m_scratch.folder.path());
        folder.mkpath("resources/examples");
        for (const QFileInfo& example : QDir(sourcePath("resources/examples")).entryInfoList(QDir::Files)) {
            for (const QString place : {"", "resources/examples/"})
                m_scratch.write(place + example.fileName(), readBytes(example.filePath()));
        }
        folder.mkpath("build");
        QFile::link(programPath({}), folder.filePath("build/bin"));
        // Level ground at 257 m stands in for the SRTM tile that the manual names.
        m_scratch.write("N44W072.hgt", QByteArray(qsizetype{1201} * 1201 * 2, 1));
    }

    QString follow(const Snippet& snippet) const
    {
        if (snippet.language() == "lisp" || snippet.language() == "xml")
            return check(snippet);
        if (snippet.words.contains("not-run"))
            return {};
        if (snippet.text.startsWith("$ "))
            return compare(snippet.text);
        if (snippet.language() != "sh")
            return {};
        for (const QString& command :
             capturesIn(QString(snippet.text).remove("\\\n"), R"(^(\S*sandtable-cli .*))")) {
            if (const Finished finished = shell(command); finished.status != 0)
                return command + " failed:\n" + finished.out;
        }
        return {};
    }

private:
    QString check(const Snippet& snippet) const
    {
        const QString edited = snippet.option("edits");
        const QString named = snippet.option("file") + edited;
        const QString name = !named.isEmpty()              ? named
                             : snippet.language() == "xml" ? "snippet.xml"
                                                           : "snippet.sand";
        m_scratch.write(name, edited.isEmpty() ? snippet.text.toUtf8()
                                               : QByteArray::fromStdString(withForms(
                                                     m_scratch.read(name).toStdString(), snippet.text)));
        if (snippet.words.contains("has-errors"))
            return m_scratch.run({"check", name}).status == 2 ? "" : "it has no error";
        const bool isWhole = snippet.text.contains("(entity ");
        const Finished finished =
            m_scratch.run(isWhole ? QStringList{"run", name, "--ticks", "300"} : QStringList{"check", name});
        return finished.status != 0 || (isWhole && !finished.error.isEmpty()) ? "it says: " + finished.error
                                                                              : "";
    }

    QString compare(const QString& transcript) const
    {
        for (const QString& exchange : (u'\n' + transcript).split("\n$ ", Qt::SkipEmptyParts)) {
            QString pattern;
            for (const QString& line : exchange.section(u'\n', 1).trimmed().split(u'\n'))
                pattern += line.trimmed() == "..." ? "(.*\n)*" : QRegularExpression::escape(line) + u'\n';
            const QString command = exchange.section(u'\n', 0, 0);
            const QString printed = shell(command).out.trimmed() + u'\n';
            if (!printed.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern))))
                return command + " prints:\n" + printed;
        }
        return {};
    }

    /// Both kinds of output are in `out`, as in a terminal.
    Finished shell(const QString& command) const
    {
        QProcess process;
        process.setWorkingDirectory(m_scratch.folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("sh", {"-c", "PATH=$PWD/build/bin:$PATH; " + command});
        const bool exited = process.waitForFinished(300'000);
        return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAll())};
    }

    Scratch m_scratch;
};

QString withoutLayout(QString code)
{
    return code.remove(u' ').remove(u'\n');
}

} // namespace
#endif

void ManualTest::theReferenceIsCurrent()
{
    QCOMPARE(QString::fromUtf8(readBytes(sourcePath("docs/reference.md"))), runCli({"reference"}).out);
}

void ManualTest::linksLeadToFiles()
{
    for (const QFileInfo& page : manualPages()) {
        for (const QString& target : capturesIn(readBytes(page.filePath()), "[\\w`]\\]\\(([^)#:]+)[)#]"))
            QVERIFY2(page.dir().exists(target), qPrintable(page.fileName() + " links to " + target));
    }
}

void ManualTest::snippetsWork_data()
{
    QTest::addColumn<QString>("page");
    for (const QFileInfo& page : manualPages()) {
        if (!snippetsOf(page.filePath()).isEmpty())
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
    }
}

void ManualTest::snippetsWork()
{
    QFETCH(QString, page);
    const PageFollower follower;
    for (const Snippet& snippet : snippetsOf(page)) {
        const QString fault = follower.follow(snippet);
        QVERIFY2(fault.isEmpty(), qPrintable(QString("line %1: %2").arg(snippet.line).arg(fault)));
    }
}

void ManualTest::wrongSnippetsAreNoticed_data()
{
    QTest::addColumn<QString>("opening");
    QTest::addColumn<QString>("text");
    QTest::newRow("error") << "lisp" << "(plan p (move-to nowhere))";
    QTest::newRow("run-time error") << "lisp" << "(entity e (run wait (/ 1 (x))))";
    QTest::newRow("edit") << "lisp edits=convoy.sand" << "(set fuel depot)";
    QTest::newRow("xml") << "xml" << "<root><BehaviorTree>";
    QTest::newRow("command") << "sh" << "build/bin/sandtable-cli run missing.sand";
    QTest::newRow("output") << "console" << "$ sandtable-cli run convoy.sand --ticks 1 --hash\n...\nhash 0";
}

void ManualTest::wrongSnippetsAreNoticed()
{
    QFETCH(QString, opening);
    QFETCH(QString, text);
    QVERIFY(!PageFollower().follow({opening.split(u' '), text}).isEmpty());
}

void ManualTest::fewBlocksAreLeftOut()
{
    qsizetype leftOut = 0;
    for (const QFileInfo& page : manualPages()) {
        for (const Snippet& snippet : snippetsOf(page.filePath())) {
            leftOut += snippet.words.count("not-run");
            QVERIFY2(!snippet.language().isEmpty(),
                     qPrintable(QString("%1:%2 has no language").arg(page.fileName()).arg(snippet.line)));
        }
    }
    QVERIFY(leftOut <= 4);
}

void ManualTest::optionsThatAreShownExist()
{
    QHash<QString, QString> helps;
    for (const QFileInfo& page : manualPages()) {
        for (const QString& shown :
             capturesIn(readBytes(page.filePath()), "(?:^|[`/$] ?)sandtable-cli ([a-z][^`\n]*)")) {
            const QString command = shown.section(u' ', 0, 0);
            if (!helps.contains(command))
                helps[command] = runCli({command, "--help"}).out;
            const QStringList words = capturesIn(shown, "[ \\[](--[a-z-]+)") << "sandtable-cli " + command;
            for (const QString& word : words)
                QVERIFY2(helps[command].contains(word), qPrintable(page.fileName() + " shows " + shown));
        }
    }
    QVERIFY(helps.contains("run"));
}

void ManualTest::cppIsPartOfCompiledFiles()
{
    QString sources;
    for (const QString folder : {"runtime", "widgets", "app", "tests/manual", "docs"}) {
        for (QDirIterator files(sourcePath(folder), {"*.cpp", "*.h"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            sources += withoutLayout(readBytes(files.next()));
    }
    // The test of the installed package builds the first program of these pages.
    for (const QString& page :
         capturesIn(readBytes(sourcePath("tests/install/check.cmake")), R"(^ +copy_program\((\S+))"))
        sources +=
            withoutLayout(capturesIn(readBytes(sourcePath("docs/" + page)), "```cpp\n([^`]*)").value(0));
    for (const QFileInfo& page : manualPages()) {
        for (const Snippet& snippet : snippetsOf(page.filePath())) {
            QVERIFY2(snippet.language() != "cpp" || sources.contains(withoutLayout(snippet.text)),
                     qPrintable(QString("%1:%2").arg(page.fileName()).arg(snippet.line)));
        }
    }
}

SANDTABLE_SUITE(ManualTest)
#include "manual_test.moc"
