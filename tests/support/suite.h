#pragma once

#include <QObject>
#include <QString>

#include <memory>

namespace sandtable::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// Registers a suite under the name of its file. Use SANDTABLE_SUITE.
bool registerSuite(const char* file, SuiteFactory factory);

/// Runs the suite that the first argument names, or else all. Other arguments go to Qt Test.
int runSuites(QStringList arguments);

/// A file of the checkout, such as "resources/examples/convoy.sand".
QString sourcePath(const QString& relative);

/// A program that the build made, such as "sandtable-cli".
QString programPath(const QString& name);

} // namespace sandtable::test

#define SANDTABLE_SUITE(Class)                                                                               \
    [[maybe_unused]] static const bool registered##Class = sandtable::test::registerSuite(                   \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
