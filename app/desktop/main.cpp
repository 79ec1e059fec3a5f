#include "app/desktop/languages.h"
#include "app/desktop/launch.h"
#include "app/desktop/main_window.h"
#include "widgets/document/paths.h"
#include "world/hosting/plugins.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

using sandtable::ui::Launch;
using sandtable::ui::MainWindow;

namespace {

/// Exits after --help, --version or a mistake.
Launch readArguments()
{
    sandtable::ui::nameApplication();
    sandtable::ui::installLanguage();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        MainWindow::tr("Edits, runs and debugs the behaviour of simulated entities."));
    const QCommandLineOption help({"h", "help"}, MainWindow::tr("Displays this help."));
    parser.addOption(help);
    const QCommandLineOption version = parser.addVersionOption();
    const QCommandLineOption plugin(
        "plugin", MainWindow::tr("Loads this library's senses, tasks and terrain; may be repeated."), "LIB");
    parser.addOption(plugin);
    Launch::addOptions(parser);
    const auto launch =
        parser.parse(QCoreApplication::arguments()) ? Launch::read(parser) : parser.errorText();
    if (const QString* mistake = std::get_if<QString>(&launch)) {
        std::fprintf(stderr, "sandtable: %s\n", qPrintable(MainWindow::tr("%1 See --help.").arg(*mistake)));
        std::exit(2);
    }
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    for (const QString& path : parser.values(plugin)) {
        if (const auto refusal = sandtable::world::loadPlugin(sandtable::ui::toPath(path))) {
            const QString message = MainWindow::tr("The plugin %1 was not loaded: %2")
                                        .arg(path, QString::fromStdString(*refusal));
            std::fprintf(stderr, "sandtable: %s\n", qPrintable(message));
            std::exit(2);
        }
    }
    return std::get<Launch>(launch);
}

/// Qt takes `--plugin LIB` for an option of its own, but leaves `--plugin=LIB` alone.
QByteArrayList withPluginsJoined(int argc, char** argv)
{
    QByteArrayList words;
    for (int index = 0; index < argc; ++index) {
        words << argv[index];
        if (words.last() == "--plugin" && index + 1 < argc)
            words.last() += '=' + QByteArray(argv[++index]);
    }
    return words;
}

} // namespace

int main(int argc, char** argv)
{
    // These must work where there is no display.
    const QByteArrayList windowless{"-h", "--help", "-v", "--version"};
    if (std::any_of(argv + 1, argv + argc,
                    [&](const char* argument) { return windowless.contains(argument); })) {
        const QCoreApplication console(argc, argv);
        readArguments();
    }

    QByteArrayList words = withPluginsJoined(argc, argv);
    std::vector<char*> arguments;
    for (QByteArray& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    int count = static_cast<int>(words.size());
    const QApplication application(count, arguments.data());
    const Launch launch = readArguments();
    sandtable::ui::setUpApplication();
    MainWindow window;
    window.files().offerLostWork();
    window.show();
    launch.carryOut(window);
    return QApplication::exec();
}
