#include "tests/support/suite.h"

#ifndef Q_MOC_RUN
#include "tests/window/inspector/panel_rig.h"
#include "widgets/outline/outline_panel.h"

#include <QLineEdit>
#include <QScrollBar>

#include <random>

using namespace sandtable;
using namespace sandtable::debug;

namespace {

struct OutlineRig : test::PanelRig<ui::OutlinePanel> {
    OutlineRig()
        : PanelRig("(route supply 0 0 300 400)\n"
                   "(entity lookout (run deliver))\n"
                   "(entity rabbit (count 500) (run hop))\n"
                   "(plan deliver (move-along supply))\n"
                   "(shady hop (node root \"\" (1 1 (flee))) (node flee \"\" (1 1 (do))))\n",
                   {240, 400})
    {
        frame.species = std::make_shared<std::vector<Species>>(
            std::vector<Species>{{.name = "lookout", .side = "blue"}, {.name = "rabbit"}});
        frame.entities = {{.id = EntityId{0}}};
        while (frame.entities.size() <= 500)
            addRabbit();
        publish();
    }

    void addRabbit()
    {
        ++born;
        frame.entities.push_back({.id = EntityId{born}, .species = 1, .number = born});
    }

    QString current() const { return view->currentIndex().data().toString(); }
    QString top() const { return view->indexAt({5, 5}).data().toString(); }
    QStringList filtered(const QString& text)
    {
        panel->findChild<QLineEdit*>()->setText(text);
        return rows();
    }

    void unfoldRabbits()
    {
        view->selectRow(2);
        press(Qt::Key_Right);
        publish();
    }

    std::uint32_t born = 0;
};

} // namespace
#endif

class OutlineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void listsEntitiesAndThenDefinitions()
    {
        OutlineRig rig;
        QCOMPARE(rig.rows(), QStringList({"Entities, 501", "lookout, Idle", "rabbit, × 500, folded",
                                          "Plans, 1", "deliver", "Shady trees, 1", "hop", "root", "flee",
                                          "Places, 1", "supply, 500 m"}));
        rig.session.setFrame(nullptr);
        QCOMPARE(rig.rows().mid(0, 4), QStringList({"Entities", "lookout", "rabbit, × 500", "Plans, 1"}));
    }

    void aFoldedGroupShowsItsSelectedMember()
    {
        OutlineRig rig;
        rig.frame.entities[17].triggered = true;
        rig.frame.entities[17].activity = Activity::Moving;
        rig.publish();
        rig.session.selectEntity(EntityId{17});
        QCOMPARE(rig.rows().mid(2, 3), QStringList({"rabbit, × 500, Triggered, folded",
                                                    "rabbit-17, Triggered, Moving", "Plans, 1"}));
        QCOMPARE(rig.view->currentRow(), 3);
    }

    void keysFoldAndSelect()
    {
        OutlineRig rig;
        rig.unfoldRabbits();
        rig.press(Qt::Key_Down);
        rig.press(Qt::Key_Down);
        QCOMPARE(rig.session.selectedEntity(), EntityId{2});
        rig.press(Qt::Key_Left);
        QCOMPARE(rig.current(), "rabbit, × 500");
        rig.press(Qt::Key_Left);
        QCOMPARE(rig.rows().size(), 12);
        test::clickRow(*rig.view, 0);
        QCOMPARE(rig.rows().mid(0, 2), QStringList({"Entities, 501, folded", "Plans, 1"}));
        QCOMPARE(rig.session.selectedEntity(), EntityId{2});
    }

    void theFirstClickSelects()
    {
        OutlineRig rig;
        rig.view->placeCurrent(-1);
        test::clickRow(*rig.view, 1);
        QCOMPARE(rig.session.selectedEntity(), EntityId{0});
    }

    void selectionAndScrollStayPutAsEntitiesComeAndGo()
    {
        OutlineRig rig;
        rig.unfoldRabbits();
        rig.session.selectEntity(EntityId{300});
        rig.publish();
        const int height = rig.view->rowViewportPosition(rig.view->currentRow());
        QVERIFY(height > 0 && height < rig.view->height());
        std::mt19937 random(5);
        for (int round = 0; round < 25; ++round) {
            std::erase_if(rig.frame.entities, [&](const EntityMark& mark) {
                return mark.id != EntityId{300} && random() % 20 == 0;
            });
            for (auto births = random() % 50; births > 0; --births)
                rig.addRabbit();
            rig.publish();
            QCOMPARE(rig.current(), "rabbit-300, Idle");
            QCOMPARE(rig.view->rowViewportPosition(rig.view->currentRow()), height);
            QCOMPARE(rig.session.selectedEntity(), EntityId{300});
        }
    }

    void theScrollStaysWhenTheSelectedAndTheTopEntityDie()
    {
        OutlineRig rig;
        rig.unfoldRabbits();
        rig.session.selectEntity(EntityId{5});
        rig.view->verticalScrollBar()->setValue(202);
        QCOMPARE(rig.top(), "rabbit-200, Idle");
        std::erase_if(rig.frame.entities,
                      [](const EntityMark& mark) { return mark.number > 0 && mark.number <= 200; });
        rig.publish();
        QCOMPARE(rig.top(), "rabbit-201, Idle");
        QCOMPARE(rig.view->currentRow(), -1);
        QCOMPARE(rig.session.selectedEntity(), EntityId{5});
    }

    void filtersByNameSideAndActivity()
    {
        OutlineRig rig;
        rig.frame.entities[44].activity = Activity::Held;
        rig.publish();
        QCOMPARE(rig.filtered("held"), QStringList({"Entities, 1", "rabbit, 1 of 500", "rabbit-44, Held"}));
        QCOMPARE(rig.filtered("Blue"), QStringList({"Entities, 1", "lookout, Idle"}));
        QCOMPARE(rig.filtered("fle"), QStringList({"Shady trees, 1", "hop", "flee"}));
        QVERIFY(rig.filtered("nothing").empty());
        for (const char* text : {"49", "-49", "BIT-4", "t-", "rabbit-500", "0", "t4", "-"}) {
            const auto wanted = std::ranges::count_if(rig.frame.entities, [&](const EntityMark& mark) {
                return ui::toQString(rig.frame.name(mark)).contains(text, Qt::CaseInsensitive);
            });
            QCOMPARE(rig.filtered(text).filter("rabbit-").size(), wanted);
        }
    }

    void typingFindsAnEntity()
    {
        OutlineRig rig;
        auto* field = rig.panel->findChild<QLineEdit*>();
        rig.press(Qt::Key_4);
        QVERIFY(field->isVisible());
        QTest::keyClicks(field, "17");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(rig.session.selectedEntity(), EntityId{417});
        QTest::keyClick(field, Qt::Key_Escape);
        QVERIFY(!field->isVisible());
        QCOMPARE(rig.current(), "rabbit-417, Idle");
    }

    void definitionsOpenAndFollowEdits()
    {
        OutlineRig rig;
        QString opened;
        connect(&rig.session, &ui::Session::definitionRequested,
                [&](const ui::DefinitionKey& key) { opened = ui::toQString(key.name); });
        test::clickRow(*rig.view, 4);
        QCOMPARE(opened, "deliver");
        test::clickRow(*rig.view, 8);
        QCOMPARE(opened, "hop");
        QVERIFY(rig.source.startsWith("(node flee"));

        rig.session.document().apply({{{}, "(plan broken (no-such-task))\n"}}, "Edit");
        QCOMPARE(rig.rows().mid(3, 2), QStringList({"Plans, 2", "broken, Error"}));
        QCOMPARE(rig.current(), "flee");
    }
};

SANDTABLE_SUITE(OutlineTest)
#include "outline_test.moc"
