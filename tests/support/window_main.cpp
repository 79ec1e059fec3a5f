#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // Tests must neither read nor change the settings and recovery files of whoever runs them.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("LANGUAGE", "en");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("SANDTABLE_TEST_PLATFORM", "offscreen").toLocal8Bit());

    const QApplication application(argc, argv);
    return sandtable::test::runSuites(QApplication::arguments());
}
