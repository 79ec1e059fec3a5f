#include "app/desktop/launch.h"

#include "app/desktop/main_window.h"
#include "language/params.h"
#include "language/xml/element.h"
#include "trials/seed_range.h"
#include "widgets/document/paths.h"
#include "widgets/theme/words.h"

#include <QCommandLineParser>

namespace sandtable::ui {

void Launch::addOptions(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "FILE", MainWindow::tr("A scenario, a BehaviorTree.CPP file or a recording to open."), "[FILE]");
    parser.addOptions({{"seed", MainWindow::tr("Uses this seed, and not the scenario's."), "S"},
                       {"at", MainWindow::tr("Runs up to this tick, and pauses there."), "TICK"},
                       {"entity", MainWindow::tr("Selects this entity."), "NAME"},
                       {"set", MainWindow::tr("Gives a param this value. It may be repeated."), "NAME=V"}});
    for (const language::XmlOption& option : language::xmlOptions())
        parser.addOption({QString(option.name).mid(2), translated(option.help) + u'.', option.form});
}

std::variant<Launch, QString> Launch::read(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().size() > 1)
        return MainWindow::tr("Expected one file at most.");
    Launch launch{parser.positionalArguments().value(0)};
    for (const QString& text : parser.values("set")) {
        const auto assignment = language::splitAssignment(text.toStdString());
        if (!assignment)
            return MainWindow::tr("Expected NAME=V after --set.");
        launch.overrides[assignment->first] = assignment->second;
    }
    for (const language::XmlOption& option : language::xmlOptions()) {
        for (const QString& text : parser.values(QString(option.name).mid(2))) {
            if (!launch.xml.add(option.name, text.toStdString()))
                return MainWindow::tr("Expected %1 after %2.").arg(option.form, option.name);
            if (!language::xml::isXmlFile(toPath(launch.file)))
                return MainWindow::tr("Expected an XML file with %1.").arg(option.name);
        }
    }

    RunPlace place{.entity = parser.value("entity").toStdString()};
    for (const char* option : {"seed", "at"}) {
        if (!parser.isSet(option))
            continue;
        const auto number = trials::SeedRange::parse(parser.value(option).toStdString());
        if (!number || number->count() > 1)
            return MainWindow::tr("Expected a whole number after --%1.").arg(option);
        if (option == std::string_view("seed"))
            place.seed = number->first;
        else
            place.tick =
                static_cast<Tick>(std::min<std::uint64_t>(number->first, std::numeric_limits<Tick>::max()));
    }
    if (place.seed || place.tick > 0 || !place.entity.empty())
        launch.place = place;
    if ((launch.place || !launch.overrides.empty()) &&
        (launch.file.isEmpty() || FileCommands::namesRecording(launch.file)))
        return MainWindow::tr("Expected a scenario with --seed, --at, --entity or --set.");
    return launch;
}

void Launch::carryOut(MainWindow& window) const
{
    if (file.isEmpty() || !window.files().open(file))
        return;
    Document& document = window.session().document();
    if (!xml.arguments.empty()) {
        if (const auto problems = xmlSetupProblems(document.sources(), xml); !problems.empty())
            return window.files().complain(MainWindow::tr("The mocks cannot be applied."),
                                           toQString(problems.front()));
        // Opened afresh, since an edit would replace the mocks that were kept.
        const std::string mocks = xmlMocksText(document.sources(), xml);
        const Document::Buffer tree = document.buffers().front();
        document.openBuffers({tree, {language::xmlScenarioPath(tree.path), mocks, mocks}});
        Q_EMIT window.files().exampleOpened();
    }
    if (!overrides.empty()) {
        document.setOverrides(overrides);
        // Else a mistyped name would quietly give another run than the one that was meant.
        if (const std::string refusal = document.isCompiled() && document.scenario()->program
                                            ? refusalOfOverrides(*document.scenario())
                                            : "";
            !refusal.empty())
            return window.files().complain(MainWindow::tr("--set cannot be applied."), toQString(refusal));
    }
    if (place)
        window.session().debugger().openRun(*place);
}

} // namespace sandtable::ui
