#include "language/xml/model.h"

#include "language/xml/checks.h"
#include "language/xml/completion.h"
#include "language/xml/edits.h"
#include "language/xml/layout.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

using namespace sandtable::language;

namespace {

SourceSet xmlFiles(const std::map<std::string, std::string>& files, const char* main = "a.xml")
{
    return SourceSet(main, [&](const std::filesystem::path& path) {
        const auto found = files.find(path.lexically_normal());
        return found != files.end()
                   ? FileContent{found->second, {}}
                   : FileContent{{}, std::make_error_code(std::errc::no_such_file_or_directory)};
    });
}

std::string xmlTree(const std::string& nodes, const std::string& others = {})
{
    return "<root BTCPP_format='4'><BehaviorTree ID='Main'>\n" + nodes + "\n</BehaviorTree>" + others +
           "</root>";
}

QString xmlProblems(const SourceSet& sources)
{
    std::vector<Diagnostic> all = sources.diagnostics();
    std::ranges::move(xml::check(sources, xml::Model(sources)), std::back_inserter(all));
    QStringList lines;
    for (const Diagnostic& each : all)
        lines << QString::fromStdString(sources.location(each.span) +
                                        (each.severity == Severity::Warning ? " warning " : " ") +
                                        each.message);
    return lines.join(u'\n');
}

const std::string awkwardXml =
    "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- <a> --><root x = \"1\">\r\n"
    "<BehaviorTree><!----><S a='' b=\"1 &lt; 2 && &#xE9;\r\n> z\" ><![CDATA[</S>]]>"
    "<?p </S>?><L/></S ></BehaviorTree></root>";

} // namespace

class XmlReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void givesSpansAndDecodedValues()
    {
        const SourceFile file(awkwardXml, "A.XML");
        QVERIFY(file.diagnostics().empty());
        QCOMPARE(file.root().first().text(), "<root x = \"1\">");
        const Node node = *xml::childElements(file.root().child(1)).begin();
        QVERIFY(node.text().starts_with("<S a") && node.text().ends_with("<L/></S >"));
        QCOMPARE(xml::attribute(node, "a").valueNode.text(), "''");
        const xml::Attribute script = xml::attribute(node, "b");
        QCOMPARE(script.value(), "1 < 2 && \xC3\xA9\n> z");
        QCOMPARE(file.text(xml::spanInValue(script.valueNode, 2, 3)), "&lt;");
        QCOMPARE(file.text(xml::spanInValue(script.valueNode, 14, 15)), "z");
        QCOMPARE((*xml::childElements(node).begin()).text(), "<L/>");
        QCOMPARE(file.comments().size(), 2U);
        QCOMPARE(file.text(file.comments()[0]), "<!-- <a> -->");
        QCOMPARE(file.text(file.comments()[1]), "<!---->");
    }

    void anyDamageLeavesAWellNestedTree()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 20'000; ++round) {
            std::string text = awkwardXml;
            for (auto count = random() % 3; count < 3 && !text.empty(); ++count)
                text.replace(random() % text.size(), random() % 8 ? random() % 3 : 200, random() % 2,
                             "<>/='\"!-? \0a"[random() % 12]);
            const SourceSet sources = xmlFiles({{"a.xml", text}});
            xmlProblems(sources);
            const SourceFile& file = sources.file(FileId::Main);
            // Editors ask these of whatever has been typed so far.
            if (round % 40 == 0) {
                const auto caret = static_cast<std::uint32_t>(random() % (text.size() + 1));
                QVERIFY(xml::completeXml(file, caret, sources).replaced.end <= text.size());
                for (const Node element : xml::elementsAt(file, {file.id(), caret, caret}))
                    QVERIFY(xml::wholeOf(element).contains(element.span()));
            }
            for (std::uint32_t index = 1; index < file.root().weight(); ++index) {
                const Node node(&file, index);
                QVERIFY2(node.span().begin <= node.span().end && node.parent().span().contains(node.span()) &&
                             (!node.next() || node.span().end <= node.next().span().begin),
                         text.c_str());
            }
        }
    }

    void locatesMistakes_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* nodes, const char* problem) {
            QTest::newRow(nodes) << nodes << problem;
        };
        row("<Sequence><A/>", "a.xml:3:3 expected </Sequence>, since the <Sequence> of line 2 is still open");
        row("<A x=1/>", "a.xml:2:6 this attribute is malformed; expected name=\"value\"");
        row("<A x='1' x='2'/>", "a.xml:2:10 the attribute x is given twice");
        row("<Sleep msec='1' msex='2'/>", "a.xml:2:17 Sleep has no port msex; did you mean msec?");
        row("<Sleep/>", "a.xml:2:2 Sleep needs the port msec");
        row("<Sleep msec='soon'/>", "a.xml:2:13 msec cannot be this; expected a whole number or a {key}");
        row("<Sleep msec='100ms'/>",
            "a.xml:2:13 warning msec cannot be this; expected a whole number or a {key}");
        row("<Sleep msec='1.5'/>",
            "a.xml:2:13 warning msec cannot be this; expected a whole number or a {key}");
        row("<Spin spin_dist='abc'/>",
            "a.xml:2:17 warning spin_dist cannot be this; expected a number or a {key}");
        row("<Spin spin_dist='1,5'/>",
            "a.xml:2:17 warning spin_dist cannot be this; expected a number or a {key}");
        row("<Spin spin_dist='-1e-1' time_allowance='{t}' server_name='abc'/>", "");
        row("<Spin spin_dist='HALF_TURN'/>", "");
        row("<Spin is_recovery='yes'/>",
            "a.xml:2:19 is_recovery cannot be this; expected true, false or a {key}");
        row("<Action ID='Sleep' msec='{t}' _vendor='1'/>", "");
        row("<A _skipif='x'/>", "a.xml:2:4 warning _skipif has no effect; did you mean _skipIf?");
        row("<Inverter><A/><B/></Inverter>", "a.xml:2:2 Inverter takes exactly 1 child, but this has 2");
        row("<RecoveryNode><A/></RecoveryNode>",
            "a.xml:2:2 RecoveryNode takes exactly 2 children, but this has 1");
        row("<Sequence/>", "a.xml:2:2 Sequence takes at least 1 child, but this has 0");
        row("<A/><B/>", "a.xml:1:41 a tree takes exactly 1 child, but this has 2");
        row("<SubTree ID='Elsewhere'/>",
            "a.xml:2:13 there is no tree called Elsewhere here or in an included file");
        row("<SubTree ID='Main'/>", "a.xml:2:13 this subtree is recursive: Main -> Main");
        row("<Vendors any='1'><Wait><A/></Wait></Vendors>", "");
        row("<Spin turns='1'/>",
            "a.xml:2:7 warning Nav2's Spin has no port turns; if yours has, declare it in a "
            "<TreeNodesModel>");
    }

    void locatesMistakes()
    {
        QFETCH(QString, nodes);
        QTEST(xmlProblems(xmlFiles({{"a.xml", xmlTree(nodes.toStdString())}})), "problem");
    }

    void aNumbersPortTakesAConstantOrWhatItsDeclarationDoes()
    {
        const std::string spin = "<Spin spin_dist='half'/>";
        QCOMPARE(
            xmlProblems(xmlFiles(
                {{"a.sand", "(include \"a.xml\") (constant half 3)"}, {"a.xml", xmlTree(spin)}}, "a.sand")),
            "");
        const auto declaring = [&](const std::string& byDefault) {
            return xmlProblems(xmlFiles(
                {{"a.xml",
                  xmlTree(spin, "<TreeNodesModel><Action ID='Spin'><input_port name='spin_dist' default='" +
                                    byDefault + "'/></Action></TreeNodesModel>")}}));
        };
        QCOMPARE(declaring("full"), "");
        QVERIFY(declaring("1.57").contains("warning spin_dist cannot be this"));
    }

    void aDeclarationHidesNav2sLeaf()
    {
        const std::string model =
            "<TreeNodesModel><Action ID='Spin'><input_port name='turns' default='1'>How\n"
            "  many</input_port></Action></TreeNodesModel>";
        const SourceSet sources = xmlFiles({{"a.xml", xmlTree("<Spin turns='2' spin_dist='1'/>", model)}});
        QCOMPARE(xmlProblems(sources), "a.xml:2:17 Spin has no port spin_dist; expected turns");
        QCOMPARE(xml::Model(sources).node("Spin")->ports[0].help, "How many");
    }

    void refusesDeepNesting()
    {
        std::string text;
        for (int depth = 0; depth < 200'000; ++depth)
            text += "<a>";
        QVERIFY(xmlProblems(xmlFiles({{"a.xml", text}})).contains("nested deeper than the limit of 256"));
    }

    void followsIncludesOnceAndRefusesCycles()
    {
        const auto including = [](const std::string& path) { return "<include path='" + path + "'/>"; };
        std::map<std::string, std::string> files{
            {"s.sand", "(include \"a.xml\")"},
            {"a.xml", "<root>" + including("sub/b.xml") + including("c.xml") + "</root>"},
            {"sub/b.xml", "<root>" + including("../c.xml") + "</root>"},
            {"c.xml", xmlTree("<A/>")}};
        const SourceSet diamond = xmlFiles(files, "s.sand");
        QCOMPARE(xmlProblems(diamond), "");
        QCOMPARE(diamond.files().size(), 4U);
        QCOMPARE(xml::Model(diamond).mainTree(FileId{1})->name, "Main");
        files["c.xml"] = xmlTree("<A/>", including("a.xml"));
        QVERIFY(xmlProblems(xmlFiles(files)).contains("c.xml:3:30 the includes form a cycle"));
    }

    void tellsTheFormatWhenItIsNotStated()
    {
        const auto formatOf = [](const std::string& nodes) {
            const SourceSet sources =
                xmlFiles({{"a.xml", "<root><BehaviorTree>" + nodes + "</BehaviorTree></root>"}});
            return xml::Model(sources).format(FileId::Main);
        };
        QCOMPARE(formatOf("<SubTree ID='T' a='b'/>"), xml::Format::Three);
        QCOMPARE(formatOf("<SubTree ID='T' a='{b}'/>"), xml::Format::Four);
        QCOMPARE(formatOf("<SequenceWithMemory><A/></SequenceWithMemory>"), xml::Format::Four);
        QCOMPARE(formatOf("<A _while='x'/>"), xml::Format::Four);
    }
};

SANDTABLE_SUITE(XmlReaderTest)
#include "xml_reader_test.moc"
