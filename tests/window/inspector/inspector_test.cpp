#include "tests/support/suite.h"

#ifndef Q_MOC_RUN
#include "tests/window/inspector/panel_rig.h"
#include "widgets/stack/stack_panel.h"
#include "widgets/theme/waits.h"
#include "widgets/triggers/triggers_panel.h"
#include "widgets/variables/variables_panel.h"

#include <QPushButton>

using namespace sandtable;
using namespace sandtable::debug;

namespace {

const std::string deliveryText = "(var fuel 100)\n"
                                 "(global alarm 0)\n"
                                 "(entity truck (run deliver))\n"
                                 "(plan deliver\n"
                                 "  (when (< (fuel) 10)\n"
                                 "    (move-to 5 5))\n"
                                 "  (move-to 900 0))\n";

template <class Type>
struct TruckRig : test::PanelRig<Type> {
    TruckRig() : test::PanelRig<Type>(deliveryText)
    {
        this->frame.tick = 40;
        this->frame.species = std::make_shared<std::vector<Species>>(std::vector<Species>{{.name = "truck"}});
        this->frame.entities = {{.id = EntityId{0}}};
        this->frame.selected = EntityView{.id = EntityId{0}, .name = "truck"};
        this->session.selectEntity(EntityId{0});
    }

    EntityView& truck() { return *this->frame.selected; }

    void interrupt(RunState state)
    {
        const language::Span trigger = this->span("(when");
        truck().stack = {{.kind = StackEntryKind::Behaviour, .span = this->span("(run"), .name = "deliver"},
                         {.state = state,
                          .depth = 1,
                          .span = this->span("(move-to 900"),
                          .name = "move-to",
                          .detail = "200 of 900 m",
                          .progress = 0.2,
                          .wait = {.kind = WaitKind::Trigger, .cause = trigger}},
                         {.kind = StackEntryKind::Trigger, .depth = 1, .span = trigger, .since = 38},
                         {.depth = 2, .span = this->span("(move-to 5"), .name = "move-to"}};
        this->publish();
    }
};

} // namespace
#endif

class InspectorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void stackSaysWhatEachLineIsDoing()
    {
        TruckRig<ui::StackPanel> rig;
        rig.interrupt(RunState::Suspended);
        QCOMPARE(
            rig.rows(),
            QStringList({"deliver",
                         "(move-to 900 0), 200 of 900 m, Suspended, Interrupted by (when (< (fuel) 10) …). "
                         "Carries on when that block ends.",
                         "(when (< (fuel) 10) …), Fired on tick 38", "(move-to 5 5), Running"}));
        QCOMPARE(rig.panel->findChild<QWidget*>("entityTag")->accessibleName(), "truck, tick 40");
        QVERIFY(rig.view->rowHeight(1) > rig.view->rowHeight(3));
        QVERIFY(!rig.panel->findChild<QPushButton*>()->isVisible());
    }

    void stackRowsLeadToTheirSourceAfterAnEdit()
    {
        TruckRig<ui::StackPanel> rig;
        rig.interrupt(RunState::Suspended);
        rig.session.document().apply({{{}, "; moved down\n"}}, "Edit");
        test::clickRow(*rig.view, 3);
        QCOMPARE(rig.source, "(move-to 5 5)");
        rig.press(Qt::Key_Home);
        rig.press(Qt::Key_Down);
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.source, "(move-to 900 0)");
    }

    void aDroppedTaskOffersResume()
    {
        TruckRig<ui::StackPanel> rig;
        rig.interrupt(RunState::Dropped);
        QVERIFY(rig.rows()[1].contains("Dropped by (when (< (fuel) 10) …)"));
        auto* offer = rig.panel->findChild<QPushButton*>();
        QVERIFY(offer->isVisible());
        QTest::mouseClick(offer, Qt::LeftButton);
        const auto text = [&] {
            return ui::toQString(rig.session.document().file(language::FileId::Main).text());
        };
        QVERIFY(text().contains("(when (< (fuel) 10) :resume"));
        QCOMPARE(offer->text(), "Restart");
        rig.session.document().undoStack().undo();
        QCOMPARE(text(), ui::toQString(deliveryText));
        QCOMPARE(offer->text(), "Add :resume");
    }

    void aPanelEmptiesWhenItsEntityHasGone()
    {
        TruckRig<ui::StackPanel> rig;
        rig.interrupt(RunState::Dropped);
        rig.frame.entities.clear();
        rig.frame.selected.reset();
        rig.publish();
        QVERIFY(rig.rows().empty());
        QVERIFY(!rig.panel->findChild<QPushButton*>()->isVisible());
    }

    void aHiddenPanelRestsAndThenCatchesUp()
    {
        TruckRig<ui::StackPanel> rig;
        rig.panel->hide();
        rig.interrupt(RunState::Suspended);
        QVERIFY(rig.rows().empty());
        rig.panel->show();
        QCOMPARE(rig.rows().size(), 4);
    }

    void everyWaitIsPutInWords()
    {
        TruckRig<ui::StackPanel> rig;
        const auto words = [&](WaitKind kind) {
            return ui::looks::describe({.kind = kind,
                                        .name = "<b>%2",
                                        .holder = "tank",
                                        .cause = rig.span("(run"),
                                        .page = {3, 4},
                                        .since = 37,
                                        .until = 55,
                                        .ahead = 2},
                                       rig.frame);
        };
        QCOMPARE(words(WaitKind::Nothing), "");
        QCOMPARE(words(WaitKind::Time), "Waits until tick 55.");
        QCOMPARE(words(WaitKind::Page), "Waits for terrain page 3, 4, which arrives on tick 55.");
        QCOMPARE(words(WaitKind::Lock),
                 "Waits for the lock <b>%2, for 3 ticks so far. tank holds it. 2 are ahead of it.");
        QCOMPARE(words(WaitKind::Resource), "Waits for the resource <b>%2, which (run deliver) has.");
        QSet<QString> all;
        for (int kind = 0; kind <= static_cast<int>(WaitKind::Steps); ++kind)
            all.insert(words(static_cast<WaitKind>(kind)));
        QCOMPARE(all.size(), static_cast<int>(WaitKind::Steps) + 1);
    }

    void eachTriggerStateLooksAndReadsDifferently()
    {
        TruckRig<ui::TriggersPanel> rig;
        QSet<QString> texts;
        QList<QImage> pictures;
        for (int state = 0; state <= static_cast<int>(TriggerState::Fired); ++state) {
            rig.truck().triggers = {
                {.span = rig.span("(when"), .state = static_cast<TriggerState>(state), .armedOn = 1}};
            rig.publish();
            texts.insert(rig.rows().front());
            // Without the note, which differs anyway.
            const QImage picture = rig.view->viewport()->grab({0, 0, rig.view->width(), 26}).toImage();
            QVERIFY(!pictures.contains(picture));
            pictures.append(picture);
        }
        QCOMPARE(texts.size(), pictures.size());
        test::clickRow(*rig.view, 0);
        QVERIFY(rig.source.startsWith("(when"));
    }

    void theLastOfThousandsOfTriggersCanBeReached()
    {
        TruckRig<ui::TriggersPanel> rig;
        rig.truck().triggers.assign(4096, {.span = rig.span("(when"), .state = TriggerState::False});
        rig.publish();
        rig.press(Qt::Key_End);
        rig.publish();
        QCOMPARE(rig.view->currentRow(), 4095);
        QVERIFY(rig.view->viewport()->rect().contains(rig.view->visualRect(rig.view->currentIndex())));
    }

    void changedValuesAreMarkedUntilTheNextTick()
    {
        TruckRig<ui::VariablesPanel> rig;
        rig.truck().variables = {{language::DefinitionId{0}, "12"}};
        rig.frame.globals = {{language::DefinitionId{1}, "0"}};
        rig.truck().pitch = -0.01;
        rig.publish();
        QCOMPARE(rig.rows().mid(0, 6),
                 QStringList({"Variables", "fuel = 12", "Globals", "alarm = 0", "Body", "x = 0.0 m"}));
        QVERIFY(rig.rows().contains("pitch = 0.0 °"));

        ++rig.frame.tick;
        rig.truck().variables[0].value = "9.6";
        rig.publish();
        rig.publish();
        QCOMPARE(rig.rows().filter("was"), QStringList("fuel = 9.6, was 12"));
        ++rig.frame.tick;
        rig.publish();
        QVERIFY(rig.rows().filter("was").empty());
        rig.truck().variables[0].value = "100";
        rig.publish(true);
        QVERIFY(rig.rows().filter("was").empty());

        test::clickRow(*rig.view, 3);
        QCOMPARE(rig.source, "(global alarm 0)");
    }
};

SANDTABLE_SUITE(InspectorTest)
#include "inspector_test.moc"
