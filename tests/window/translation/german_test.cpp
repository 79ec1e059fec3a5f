#include "app/desktop/languages.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"
#include "tests/window/plan/editing_fixture.h"
#include "widgets/properties/suggestion_list.h"
#include "widgets/theme/words.h"

#include <QMenuBar>
#include <QSettings>
#include <QTemporaryFile>

using namespace sandtable;

namespace {

constexpr const char* mishaps = "(terrain (flat) (size 1000))\n"
                                "(var level 1234.5)\n"
                                "(entity e (at 10.5 10) (speed 2.5) (run p))\n"
                                "(plan p\n"
                                "  (when (> (tick) 2) (say (level)) (wait 0))\n"
                                "  (move-to 900 900)\n"
                                "  (say (/ 1 (- (level) 1234.5))))\n";

void useLocale(const QLocale& locale)
{
    QLocale::setDefault(locale);
    QSettings().clear();
    ui::setUpApplication();
}

QString firstMenuTitle(QMainWindow& window)
{
    return window.menuBar()->actions().first()->text();
}

QStringList mnemonicClashes(const QWidget& menu)
{
    QMultiMap<QKeySequence, QString> texts;
    for (const QAction* action : menu.actions())
        texts.insert(QKeySequence::mnemonic(action->text()), action->text());
    texts.remove(QKeySequence());
    QStringList clashes;
    for (const QKeySequence& key : texts.uniqueKeys()) {
        if (texts.count(key) > 1)
            clashes << texts.values(key).join(" / ");
    }
    return clashes;
}

} // namespace

class GermanTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { useLocale(QLocale::German); }
    void cleanup() { useLocale(QLocale::system()); }

    void theLocaleChoosesTheLanguage()
    {
        QCOMPARE(firstMenuTitle(test::WindowFixture().window()), "&Datei");
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel).buttons().first()->text().remove('&'),
                 "Abbrechen");
        useLocale(QLocale(QLocale::German, QLocale::Austria));
        QCOMPARE(ui::translated("The sum."), "Die Summe.");
        useLocale(QLocale::Japanese);
        QCOMPARE(ui::translated("The sum."), "The sum.");
    }

    void theMenuOverridesTheLocaleFromTheNextStart()
    {
        useLocale(QLocale::English);
        test::WindowFixture app;
        QString told;
        app.onDialog([&](QDialog& dialog) {
            told = static_cast<QMessageBox&>(dialog).text();
            dialog.accept();
        });
        app.action(QStringLiteral("Deutsch (maschinell übersetzt)")).trigger();
        QVERIFY2(told.startsWith("Die Sprache"), qPrintable(told));
        QCOMPARE(firstMenuTitle(app.window()), "&File");
        ui::installLanguage();
        ui::MainWindow next;
        QCOMPARE(firstMenuTitle(next), "&Datei");
    }

    void bothLanguagesHavePlurals()
    {
        const auto entities = [](int count) {
            return QCoreApplication::translate("sandtable::ui::StatusBar", "%Ln entities", nullptr, count);
        };
        QCOMPARE(entities(1), "1 Einheit");
        QCOMPARE(entities(2000), "2.000 Einheiten");
        useLocale(QLocale::English);
        QCOMPARE(entities(1), "1 entity");
        QCOMPARE(entities(2000), "2,000 entities");
    }

    void mnemonicsDifferWithinEachMenu()
    {
        test::EditingFixture app;
        app.openPlan("(plan p (wait 1))\n");
        QStringList clashes = mnemonicClashes(*app.window().menuBar());
        for (const QMenu* menu : app.window().findChildren<QMenu*>())
            clashes += mnemonicClashes(*menu);
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
    }

    void everyHelpLineIsTranslated()
    {
        for (const language::Signature& form : world::builtInVocabulary().signatures())
            QVERIFY2(ui::translated(form.help) != ui::toQString(form.help), form.name.c_str());
    }

    void diagnosticsAndFixesAreGerman()
    {
        const auto scenario =
            test::compileText("(point depot 1 2) (entity e (run p)) (plan p (move-to depto))");
        const auto error = std::ranges::find(scenario->diagnostics, language::Severity::Error,
                                             &language::Diagnostic::severity);
        QVERIFY(error != scenario->diagnostics.end() && error->fix);
        QCOMPARE(
            ui::toQString(error->message),
            "unbekannter Name depto; erwartet: eine Position (X Y, Punkt oder Einheit); meinten Sie depot?");
        QCOMPARE(ui::toQString(error->fix->title), QStringLiteral("In depot ändern"));
    }

    void aRunsMessagesAreShownInGerman_data()
    {
        QTest::addColumn<QByteArray>("english");
        QTest::addColumn<QString>("german");
        QTest::newRow("plain") << QByteArray("division by zero") << "Division durch null";
        QTest::newRow("quoted") << QByteArray("step cross failed: the goal is under water")
                                << "step cross ist gescheitert: das Ziel liegt unter Wasser";
        QTest::newRow("a list")
            << QByteArray("deadlock: a holds x and waits for y; b holds y and waits for x")
            << QStringLiteral("Verklemmung: a hält x und wartet auf y; b hält y und wartet auf x");
        QTest::newRow("rounded")
            << QByteArray(R"(its cells of 0.00027 can only be degrees; expected (crs "EPSG:4326"))")
            << QStringLiteral(R"(ihre Zellen von 0.00027 können nur Grad sein; erwartet: (crs "EPSG:4326"))");
        QTest::newRow("a host's") << QByteArray("the host's arm threw: {0} is jammed")
                                  << "arm des Hosts warf: {0} is jammed";
        QTest::newRow("unknown") << QByteArray("division by zero, again") << "division by zero, again";
    }

    void aRunsMessagesAreShownInGerman()
    {
        QFETCH(QByteArray, english);
        QTEST(ui::translatedMessage(english.constData()), "german");
        useLocale(QLocale::English);
        QCOMPARE(ui::translatedMessage(english.constData()), english);
    }

    void theStackSaysInGermanWhatStoppedAnEntity()
    {
        test::EditingFixture app;
        app.openText("(var level 0) (entity e (run p)) (plan p (say (/ 1 (level))))");
        app.session().selectEntity(app.session().frame()->find("e")->id);
        app.stepTo(1);
        QTRY_VERIFY(app.session().selectedView());
        QCOMPARE(app.session().selectedView()->stack.front().detail, "Division durch null");
    }

    void logsAndHashesStayTheSame()
    {
        const test::Played german = test::play(mishaps, 10);
        useLocale(QLocale::English);
        const test::Played english = test::play(mishaps, 10);
        QVERIFY2(english.problems.contains("dropped by the trigger") && english.problems.contains("by zero"),
                 qPrintable(english.problems));
        QCOMPARE(german.problems, english.problems);
        QCOMPARE(german.log, english.log);
        QCOMPARE(german.hash, english.hash);
    }

    void recordingsStayTheSame()
    {
        // A recording holds its scenario's path, so both read the same file.
        QTemporaryFile file(QDir::tempPath() + "/XXXXXX.sand");
        QVERIFY(file.open() && file.write(mishaps) > 0 && file.flush());
        const auto record = [&](const QString& command) {
            test::WindowFixture app;
            app.open(file.fileName());
            app.stepTo(10);
            app.chooseFile(app.path("run.sandrec"));
            app.action(command).trigger();
            const bool isSaved =
                QTest::qWaitFor([&] { return QFile::exists(app.path("run.sandrec")); }, 120'000);
            return isSaved ? app.read("run.sandrec") : QByteArray();
        };
        const QByteArray german = record("Aufzeichnung speichern");
        useLocale(QLocale::English);
        QVERIFY(!german.isEmpty());
        QCOMPARE(german, record("Save Recording"));
    }

    void fieldsHoldNumbersAsTheFileDoes()
    {
        test::EditingFixture app;
        app.openText("(entity e (speed 1234.5))\n");
        app.session().setCursor(app.find("entity"));
        QCOMPARE(app.property("speed").text(), "1234.5");
        app.fill("speed", "2.5");
        QCOMPARE(app.text(), "(entity e (speed 2.5))\n");
        app.fill("speed", "7,5");
        QCOMPARE(app.text(), "(entity e (speed 2.5))\n");
        const QString hint = app.property("speed").suggestions().hint();
        QVERIFY2(hint.contains("1.5 mit Punkt"), qPrintable(hint));
    }
};

SANDTABLE_SUITE(GermanTest)
#include "german_test.moc"
