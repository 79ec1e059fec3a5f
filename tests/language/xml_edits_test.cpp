#include "language/xml/edits.h"

#include "language/comments.h"
#include "language/formatter.h"
#include "language/xml/completion.h"
#include "language/xml/offers.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>
#include <set>

using namespace sandtable::language;

namespace {

const std::string doorXml = "<root BTCPP_format='4'>\n"
                            "\t<!-- ////// -->\n"
                            "\t<BehaviorTree ID='Main'>\n"
                            "\t\t<Fallback name='top'> <!-- beside -->\n"
                            "\t\t\t<!-- above -->\n"
                            "\t\t\t<Open door='{d}'\n"
                            "\t\t\t      _while='a && b\n|| c &lt; 1'/>\n"
                            "\t\t\t<!-- <Old/> -->\n"
                            "\t\t\t<Inverter>\n"
                            "\t\t\t\t<Action ID='Knock' />\n"
                            "\t\t\t</Inverter>\n"
                            "\t\t\t<Sequence/>\n"
                            "\t\t\t<Vendors><A/><B></B></Vendors>\n"
                            "\t\t</Fallback>\n"
                            "\t</BehaviorTree>\n"
                            "\t<Extra a='1'>text</Extra>\n"
                            "</root>\n";

struct XmlSample {
    SourceSet sources;

    explicit XmlSample(const std::string& text = doorXml) : sources(SourceSet::fromText(text, "a.xml")) {}
    const SourceFile& file() const { return sources.file(FileId::Main); }
    Node at(const char* tag) const
    {
        return file().nodeAt(static_cast<std::uint32_t>(file().text().find(tag)));
    }
    QString after(const Edit& edit) const
    {
        return QString::fromStdString(edit ? applySplices(file(), edit.splices) : edit.refusal);
    }
    QString with(const char* old, const char* now) const
    {
        return QString::fromStdString(file().text()).replace(old, now);
    }

    std::vector<Node> nodes() const
    {
        std::vector<Node> all;
        xml::forEachElement(file().root(), [&](Node element) {
            if (xml::treeOf(element.parent()))
                all.push_back(element);
        });
        return all;
    }
};

/// Every node but the sequences that edits add, with its attributes.
std::multiset<std::string> xmlContents(const std::vector<Node>& nodes)
{
    std::multiset<std::string> all;
    for (const Node node : nodes) {
        std::string text(node.head());
        for (const xml::Attribute each : xml::attributes(node))
            text.append(" ")
                .append(each.name())
                .append(each.valueNode.text().substr(0, 1))
                .append(each.value());
        if (text != "Sequence")
            all.insert(text);
    }
    return all;
}

QString xmlCompletions(QString text)
{
    const auto caret = static_cast<std::uint32_t>(text.indexOf(u'^'));
    const XmlSample sample("<root BTCPP_format='4'><BehaviorTree ID='Main'><Sequence>\n" +
                           text.remove(u'^').toStdString() +
                           "\n<Script code='fuel := 1'/><Own speed='{pace}'/></Sequence></BehaviorTree>"
                           "<BehaviorTree ID='Other'><A/></BehaviorTree></root>");
    QStringList names;
    for (const Completion& each : xml::completeXml(sample.file(), caret + 58, sample.sources).choices)
        names << QString::fromStdString(each.text);
    return names.mid(0, 2).join(u' ');
}

} // namespace

class XmlEditsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void changesOnlyWhatDiffersInAValue()
    {
        const XmlSample s;
        const Node open = s.at("<Open");
        QCOMPARE(s.after(xml::setAttribute(open, "_while", "a && b\n|| c < 2")), s.with("&lt; 1", "&lt; 2"));
        QCOMPARE(s.after(xml::setAttribute(open, "door", "'<&\"")), s.with("{d}", "&apos;&lt;&amp;\""));
        QCOMPARE(
            xml::attribute(
                XmlSample(s.after(xml::setAttribute(open, "_while", "a &&lt;")).toStdString()).at("<Open"),
                "_while")
                .value(),
            "a &&lt;");
        QCOMPARE(s.after(xml::setAttribute(open, "x", "1")), s.with("1'/>", "1'\n\t\t\t      x='1'/>"));
        QCOMPARE(s.after(xml::setAttribute(s.at("<Action"), "x", "1")), s.with("'Knock'", "'Knock' x='1'"));
        QCOMPARE(s.after(xml::setAttribute(s.at("<Fallback"), "name", {})), s.with(" name='top'", ""));
        QVERIFY(!xml::setAttribute(open, "a b", "1"));
    }

    void followsTheLayout()
    {
        const XmlSample s;
        QCOMPARE(s.after(insert({Place::Inside, s.at("<Sequence")}, "<C/>")),
                 s.with("<Sequence/>", "<Sequence>\n\t\t\t\t<C/>\n\t\t\t</Sequence>"));
        QCOMPARE(s.after(insert({Place::Before, s.at("<Open")}, "<C/>")),
                 s.with("<!-- above", "<C/>\n\t\t\t<!-- above"));
        QCOMPARE(s.after(insert({Place::After, s.at("<A/")}, "<C/>")), s.with("<A/>", "<A/><C/>"));
        QCOMPARE(s.after(insert({Place::Inside, s.at("<Inverter")}, "<C/>")),
                 s.with("<Action ID='Knock' />",
                        "<Sequence>\n\t\t\t\t\t<Action ID='Knock' />\n\t\t\t\t\t<C/>\n\t\t\t\t</Sequence>"));
        QCOMPARE(s.after(remove(s.at("<Sequence"))), s.with("\t\t\t<Sequence/>\n", ""));
        QCOMPARE(
            s.after(unwrap(s.at("<Inverter"))),
            s.with("<Inverter>\n\t\t\t\t<Action ID='Knock' />\n\t\t\t</Inverter>", "<Action ID='Knock' />"));
        QCOMPARE(s.after(insert({Place::After, s.at("<A/")}, "(wait 1)")), "Only XML can go into this tree.");
        QCOMPARE(s.after(move(std::array{s.at("<Inverter")}, {Place::After, s.at("<Action")})),
                 "A node cannot go inside itself.");
    }

    void readsAndWritesComments()
    {
        const XmlSample s;
        QCOMPARE(commentText(s.at("<Open")), "above");
        QCOMPARE(commentText(s.at("<Inverter")), "");
        QCOMPARE(commentText(s.at("<BehaviorTree")), "");
        QCOMPARE(s.after(setComment(s.at("<Fallback"), "why")), s.with("beside", "why"));
        QCOMPARE(s.after(setComment(s.at("<Open"), "")), s.with("\t\t\t<!-- above -->\n", ""));
        QCOMPARE(s.after(setComment(s.at("<Sequence"), "why")),
                 s.with("<Sequence/>", "<!-- why -->\n\t\t\t<Sequence/>"));
        QVERIFY(!setComment(s.at("<Open"), "a --> b"));
    }

    void changesNodesInTheirOwnSpelling()
    {
        const XmlSample s;
        const xml::Model model(s.sources);
        QCOMPARE(s.after(xml::changeNode(model, s.at("<Inverter"), *xml::knownNode("Repeat"))),
                 s.with("<Inverter>", "<Repeat num_cycles='3'>").replace("</Inverter>", "</Repeat>"));
        QCOMPARE(s.after(xml::changeNode(model, s.at("<Action"), *xml::knownNode("IsStuck"))),
                 s.with("Action ID='Knock'", "Condition ID='IsStuck'"));
        QCOMPARE(s.after(xml::changeNode(model, s.at("<Inverter"), *xml::knownNode("Sleep"))),
                 "Sleep takes no children.");
    }

    void extractsAndRenamesTrees()
    {
        const XmlSample s;
        const XmlSample split(
            s.after(xml::extractTree(xml::Model(s.sources), std::array{s.at("<Inverter")}, "Part"))
                .toStdString());
        const xml::Model model(split.sources);
        QCOMPARE(model.mainTree()->name, "Main");
        QCOMPARE(model.use(split.at("<SubTree")).tree->element.text(),
                 "<BehaviorTree ID=\"Part\">\n\t\t<Inverter>\n\t\t\t<Action ID='Knock' "
                 "/>\n\t\t</Inverter>\n\t</BehaviorTree>");
        QCOMPARE(split.after(xml::renameTree(split.sources, model.tree("Part")->element, "Piece")),
                 split.with("Part", "Piece"));
        QCOMPARE(split.after(xml::renameTree(split.sources, model.mainTree()->element, "Top")),
                 split.with("Main", "Top"));
        QVERIFY(!xml::renameTree(split.sources, model.mainTree()->element, "Part"));
        const XmlSample empty("<root/>");
        QCOMPARE(xml::Model(XmlSample(empty.after(xml::addTree(xml::Model(empty.sources), empty.file(), "T"))
                                          .toStdString())
                                .sources)
                     .mainTree()
                     ->name,
                 "T");
    }

    void turnsTypingIntoElements()
    {
        const auto sources = SourceSet::fromText("<root BTCPP_format=\"4\"/>", "a.xml");
        const auto choices = xml::nodeChoices(xml::Model(sources), FileId::Main);
        const auto expanded = [&](const char* typed) {
            return xml::expandElement(choices, sources.file(FileId::Main), typed).text;
        };
        QCOMPARE(expanded("sleep 20"), "<Sleep msec=\"20\"/>");
        QCOMPARE(expanded("Repeat"), "<Repeat num_cycles=\"3\"/>");
        QCOMPARE(expanded("Script n=n<1"), "<Script code=\"n=n&lt;1\"/>");
        QCOMPARE(expanded("Mine a={b} name=\"x y\""), "<Mine a=\"{b}\" name=\"x y\"/>");
    }

    void completesWhileTheFileIsMalformed()
    {
        QCOMPARE(xmlCompletions("<Own^"), "Own/>");
        QCOMPARE(xmlCompletions("<Slee^"), "Sleep msec=\"\"/>");
        QCOMPARE(xmlCompletions("<Own spe^/>"), "speed=\"\"");
        QCOMPARE(xmlCompletions("<Own speed='{^'/>"), "fuel} pace}");
        QCOMPARE(xmlCompletions("<Own _skipIf='fu^'/>"), "fuel");
        QCOMPARE(xmlCompletions("<SubTree ID='O^'/>"), "Other");
        QCOMPARE(xmlCompletions("</^"), "Sequence>");
    }

    void randomEditsLoseNothing()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            const bool isCrlf = seed % 2 == 1;
            std::string text =
                isCrlf ? "\xEF\xBB\xBF" + XmlSample().with("\n", "\r\n").toStdString() : doorXml;
            for (int step = 0; step < 25; ++step) {
                const XmlSample s(text);
                const std::vector<Node> nodes = s.nodes();
                const std::array one{nodes[random() % nodes.size()]};
                const Place place{static_cast<Place::Relation>(random() % 3), nodes[random() % nodes.size()]};
                std::vector<Node> inside;
                xml::forEachElement(one[0], [&](Node node) { inside.push_back(node); });
                auto wanted = xmlContents(nodes);
                const auto lose = [&](const std::vector<Node>& lost) {
                    for (const std::string& each : xmlContents(lost))
                        wanted.erase(wanted.find(each));
                };
                Edit edit;
                const auto kind = random() % 7;
                if (kind == 0) {
                    edit = insert(place, "<New a=\"1\"/>");
                    wanted.insert("New a\"1");
                } else if (kind == 1) {
                    edit = wrap(one, "<ForceFailure/>");
                    wanted.insert("ForceFailure");
                } else if (kind == 2 && inside.size() < 6) {
                    edit = duplicate(one);
                    wanted.merge(xmlContents(inside));
                } else if (kind == 3 && inside.size() < 3 && nodes.size() > 4) {
                    edit = remove(one);
                    lose(inside);
                } else if (kind == 4) {
                    edit = unwrap(one[0]);
                    lose({one[0]});
                } else {
                    edit = move(one, place);
                }
                if (!edit)
                    continue;
                const XmlSample next(text = applySplices(s.file(), edit.splices));
                const char* shown = text.c_str();
                QVERIFY2(next.sources.diagnostics().empty(), shown);
                QVERIFY2(xmlContents(next.nodes()) == wanted, shown);
                QVERIFY2(kind == 3 || next.file().comments().size() >= s.file().comments().size(), shown);
                QVERIFY2(text.find("<Extra a='1'>text</Extra>") != text.npos, shown);
                QCOMPARE(std::ranges::count(text, '\r'), isCrlf ? std::ranges::count(text, '\n') : 0);
                if (!edit.result.empty()) {
                    const std::vector<Node> made = xml::elementsAt(next.file(), edit.result);
                    QVERIFY2(made.front().span().begin == edit.result.begin &&
                                 made.back().span().end == edit.result.end,
                             shown);
                }
                // Unwrapping undoes wrapping to the byte.
                if (kind == 1)
                    QVERIFY2(
                        applySplices(next.file(), unwrap(next.file().nodeAt(edit.result.begin)).splices) ==
                            s.file().text(),
                        shown);
            }
        }
    }
};

SANDTABLE_SUITE(XmlEditsTest)
#include "xml_edits_test.moc"
