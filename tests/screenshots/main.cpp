#include "tests/screenshots/studio.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace sandtable;

namespace {

/// Gives the platform whose screen is as large as the window, so that menus and dialogs have that much room.
QByteArray platformFor(QSize pixels, const QString& configuration)
{
    QFile file(configuration);
    test::confirm(file.open(QIODevice::WriteOnly), configuration + " can be written");
    file.write(QString(R"({"screens": [{"name": "screen", "width": %1, "height": %2}]})")
                   .arg(pixels.width())
                   .arg(pixels.height())
                   .toUtf8());
    return "offscreen:configfile=" + QFile::encodeName(configuration);
}

} // namespace

int main(int argc, char** argv)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("Takes the manual's pictures from the real window, with no display.");
    parser.addHelpOption();
    parser.addOptions({{"out", "The folder to write to.", "DIR"},
                       {"tour", "Instead, go through every editor, panel, menu and dialog."},
                       {"language", "A locale, such as de.", "NAME", "en"},
                       {"theme", "dark or light.", "NAME", "dark"},
                       {"size", "Of the window, before scaling.", "WxH", "1600x960"},
                       {"scale", "2 for 200%.", "FACTOR", "1"}});
    {
        // The options choose how the real application starts.
        const QCoreApplication console(argc, argv);
        parser.process(console);
    }
    const QStringList sides = parser.value("size").split(u'x');
    const test::PictureOptions options{parser.value("out"),
                                       {sides.value(0).toInt(), sides.value(1).toInt()},
                                       parser.value("theme") == "light" ? ui::Theme::Mode::Light
                                                                        : ui::Theme::Mode::Dark};
    const double scale = parser.value("scale").toDouble();
    if (!parser.isSet("out") || options.size.isEmpty() || scale <= 0 ||
        !QStringList{"dark", "light"}.contains(parser.value("theme"))) {
        std::fputs("Expected --out DIR, and a size, scale and theme as --help shows them.\n", stderr);
        return 2;
    }
    options.folder.mkpath(".");

    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", platformFor(options.size * scale, home.filePath("screen.json")));
    qputenv("QT_SCALE_FACTOR", QByteArray::number(scale));
    qputenv("LANGUAGE", parser.value("language").toUtf8());
    static const QtMessageHandler print =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            // The offscreen platform says this of every window and menu.
            if (!message.startsWith("This plugin does not support"))
                print(type, context, message);
        });
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale(parser.value("language")));
    QApplication::setCursorFlashTime(0);
    parser.isSet("tour") ? test::takeTour(options) : test::takeManualPictures(options);
}
