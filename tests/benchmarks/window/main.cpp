#include "app/desktop/main_window.h"
#include "tests/benchmarks/report.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("SANDTABLE_TEST_PLATFORM", "offscreen").toLocal8Bit());
    // The offscreen platform warns of each thing that it does not support.
    qputenv("QT_LOGGING_RULES", "default.warning=false");

    const QApplication application(argc, argv);
    if (argc == 2 && argv[1] == std::string_view("--first-paint")) {
        sandtable::ui::setUpApplication();
        sandtable::ui::MainWindow window;
        window.show();
        window.files().open(":/examples/convoy.sand");
        window.grab();
        return 0;
    }
    return sandtable::bench::runBenchmarks({argv + 1, argv + argc});
}
