#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace sandtable::test {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* file, SuiteFactory factory)
{
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), factory).second;
}

int runSuites(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : "";
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite %s", qPrintable(wanted));
        return 2;
    }
#ifdef __SANITIZE_THREAD__
    // ThreadSanitizer cannot see Qt join its watchdog thread, and reports a race. This option starts none.
    arguments << "-callgrindchild";
#endif
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

QString sourcePath(const QString& relative)
{
    return QStringLiteral(SOURCE_DIR "/") + relative;
}

QString programPath(const QString& name)
{
    return QStringLiteral(BINARY_DIR "/") + name;
}

} // namespace sandtable::test
