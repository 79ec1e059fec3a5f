#include "language/formatter.h"
#include "tests/support/suite.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/document/history.h"
#include "widgets/session/definition_editor.h"

#include <QSignalSpy>
#include <QTest>

#include <random>

using namespace sandtable;
using language::FileId;
using language::Span;
using ui::Document;

namespace {

Span spanOf(const Document& document, std::string_view text, FileId file = FileId::Main)
{
    const auto begin = static_cast<std::uint32_t>(document.file(file).text().find(text));
    return {file, begin, begin + static_cast<std::uint32_t>(text.size())};
}

Span caretAt(std::uint32_t offset)
{
    return {FileId::Main, offset, offset};
}

std::vector<Document::Buffer> twoFiles(const std::string& main, const std::string& part)
{
    return {{":/none/main.sand", main, main}, {":/none/part.sand", part, part}};
}

} // namespace

class DocumentTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void undoLeavesThePathsThatSavingAdjusted()
    {
        Document document;
        document.openText("(point a 1 2) (terrain (file \"/far/away.tif\")) (point b 3 4)");
        const auto text = [&] { return document.file(FileId::Main).text(); };
        document.apply({{spanOf(document, "1 2"), "100 200"}, {spanOf(document, "3 4"), "5 6"}}, "Both");
        document.apply({{spanOf(document, "(point b 5 6)"), ""}}, "Delete");
        document.relocate({":/none/a.sand"}, {{spanOf(document, "\"/far/away.tif\""), "\"x.tif\""}});
        QCOMPARE(document.undoStack().undoText(), "Delete");
        document.undoStack().setIndex(0);
        QCOMPARE(text(), "(point a 1 2) (terrain (file \"x.tif\")) (point b 3 4)");
        document.undoStack().redo();
        QCOMPARE(text(), "(point a 100 200) (terrain (file \"x.tif\")) (point b 5 6)");

        // A path that was typed can only be taken back by way of its old text.
        document.apply({{spanOf(document, "x.tif"), "y.tif"}}, "Type");
        document.relocate({":/none/b.sand"}, {{spanOf(document, "\"y.tif\""), "\"../y.tif\""}});
        QCOMPARE(document.undoStack().undoText(), "Adjust Paths");
        document.undoStack().setIndex(0);
        QCOMPARE(text(), "(point a 1 2) (terrain (file \"x.tif\")) (point b 3 4)");
    }

    void anEditAcrossFilesIsOneStep()
    {
        Document document;
        document.openBuffers(twoFiles("(include \"part.sand\") (var old 1)", "(sense s (+ (old) (old)))"));
        const FileId part{1};
        QSignalSpy changes(&document, &Document::changed);
        document.apply({{{part, 19, 22}, "newer"},
                        {spanOf(document, "old"), "newer"},
                        {spanOf(document, "old", part), "newer"}},
                       "Rename");
        QCOMPARE(changes.size(), 1);
        QCOMPARE(document.file(part).text(), "(sense s (+ (newer) (newer)))");
        QVERIFY(!language::hasErrors(document.scenario()->diagnostics));
        document.undoStack().undo();
        QVERIFY(!document.isModified());
        QVERIFY(!document.undoStack().canUndo());
    }

    void undoReturnsEveryVersionAndSplicesDescribeEachChange()
    {
        std::mt19937 random(4);
        const std::string pieces[] = {"",     "(", ")",  "a", "\r\n", "\n", std::string(1, '\0'),
                                      "\xFF", "é", "; x"};
        Document document;
        document.openBuffers(twoFiles("(include \"part.sand\")\n(plan p)", "\xEF\xBB\xBF(plan q)\r\n"));
        connect(&document, &Document::changed, this, [&](const ui::Change& change) {
            QCOMPARE(language::applySplices(change.before.file(FileId::Main), change.splices),
                     document.file(FileId::Main).text());
        });
        const auto snapshot = [&] {
            return std::pair(document.buffers()[0].bytes, document.buffers()[1].bytes);
        };
        std::vector versions{snapshot()};
        for (int round = 0; round < 400; ++round) {
            std::vector<language::Splice> splices;
            for (const auto& file : document.sources().files()) {
                // The include is spared at first, so that both files are edited.
                for (std::uint32_t at = (round < 300 && file->id() == FileId::Main ? 22 : 0) + random() % 9;
                     at + 2 <= file->text().size(); at += 3 + random() % 40)
                    splices.push_back({{file->id(), at, at + std::uint32_t(random() % 3)},
                                       pieces[random() % std::size(pieces)]});
            }
            if (!splices.empty() && random() % 2 == 0)
                document.type(splices[0]);
            else
                document.apply(splices, "Edit");
            versions.resize(document.undoStack().index() + 1);
            versions.back() = snapshot();
        }
        QVERIFY(versions.size() > 100);
        while (document.undoStack().canUndo()) {
            document.undoStack().undo();
            QVERIFY(snapshot() == versions[document.undoStack().index()]);
        }
        document.undoStack().setIndex(document.undoStack().count());
        QVERIFY(snapshot() == versions.back());
    }

    void typingMergesUntilANewLineAJumpOrASave()
    {
        Document document;
        document.openText("");
        const auto type = [&](std::uint32_t at, const char* text) { document.type({caretAt(at), text}); };
        type(0, "a");
        type(1, "b");
        document.type({{FileId::Main, 1, 2}, ""});
        type(1, "c");
        QCOMPARE(document.undoStack().count(), 1);
        type(2, "\n");
        type(3, "d");
        QCOMPARE(document.undoStack().count(), 2);
        type(0, "e");
        QCOMPARE(document.undoStack().count(), 3);
        document.setStored(0, document.buffers()[0].bytes);
        type(1, "f");
        document.undoStack().undo();
        QCOMPARE(document.file(FileId::Main).text(), "eac\nd");
        QVERIFY(!document.isModified());
    }

    void spansFollowEdits()
    {
        const Span span{FileId::Main, 10, 20};
        const auto after = [&](std::uint32_t begin, std::uint32_t removed, std::uint32_t inserted) {
            const auto moved = ui::shifted(span, {0, begin, removed, inserted});
            return moved ? QString("%1-%2").arg(moved->begin).arg(moved->end) : "gone";
        };
        QCOMPARE(after(10, 0, 3), "13-23");
        QCOMPARE(after(20, 0, 3), "10-20");
        QCOMPARE(after(12, 2, 5), "10-23");
        QCOMPARE(after(10, 10, 4), "10-14");
        QCOMPARE(after(10, 10, 0), "gone");
        QCOMPARE(after(5, 20, 30), "gone");
        QCOMPARE(after(5, 8, 1), "6-13");
        QCOMPARE(after(15, 8, 1), "10-15");
    }

    void anOldSpanSurvivesEditsUndoAndRenumberedFiles()
    {
        auto buffers = twoFiles("(include \"part.sand\")", "(plan p (do))");
        buffers.push_back({":/none/first.sand", "", ""});
        Document document;
        document.openBuffers(buffers);
        const language::SourceSet running = document.sources();
        const Span statement = spanOf(document, "(do)", FileId{1});
        document.apply({{{FileId{1}, 0, 0}, "; note\n"}, {caretAt(0), "(include \"first.sand\")"}}, "Edit");
        QVERIFY(document.toCurrent(running, statement) == spanOf(document, "(do)", FileId{2}));
        QVERIFY(!document.hasSameText(running));
        document.apply({{spanOf(document, "(do)", FileId{2}), ""}}, "Delete");
        QVERIFY(!document.toCurrent(running, statement));
        document.undoStack().setIndex(0);
        QVERIFY(document.toCurrent(running, statement) == statement);
        QVERIFY(document.hasSameText(running));
    }

    void aLargeTextIsCompiledLaterAndLateAnswersAreDropped()
    {
        std::string text;
        for (int index = 0; index < 8000; ++index)
            text += "(point p" + std::to_string(index) + " 1 2)\n";
        Document document;
        QSignalSpy compiled(&document, &Document::compiled);
        document.openText(text);
        document.type({caretAt(0), "(point extra 0 0)"});
        QVERIFY(!document.isCompiled());
        QCOMPARE(document.sources().forms().size(), 8001);
        QVERIFY(compiled.wait(60'000));
        QCOMPARE(compiled.size(), 1);
        QCOMPARE(document.scenario()->definitions.front().name, "extra");
    }

    void anEditorFollowsItsDefinitionThroughARetypedName()
    {
        ui::Session session;
        Document& document = session.document();
        document.openText("(plan one (do))\n(plan two (do))");
        const ui::DefinitionEditor editor(session, {language::DefinitionKind::Plan, "two"});
        const Span name = spanOf(document, "two");
        document.type({name, ""});
        QVERIFY(!editor.form());
        document.type({caretAt(name.begin), "three"});
        document.type({caretAt(0), "; moved\n"});
        QCOMPARE(editor.key().name, "three");
        QVERIFY(editor.form().text() == "(plan three (do))");
    }
};

SANDTABLE_SUITE(DocumentTest)
#include "document_test.moc"
