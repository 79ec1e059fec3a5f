#pragma once

#include "tests/support/suite.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <functional>

namespace sandtable::test {

struct Finished {
    /// -1 if it crashed or hung.
    int status = -1;
    QString out;
    QString error;
};

/// Runs the real sandtable-cli. Each of `environment` is NAME=VALUE. `prepare` runs in the new process.
inline Finished runCli(const QStringList& arguments, const QString& folder = {},
                       const QStringList& environment = {}, const std::function<void()>& prepare = {})
{
    QProcess process;
    process.setChildProcessModifier(prepare);
    process.setWorkingDirectory(folder);
    process.setEnvironment(QProcess::systemEnvironment() + environment);
    process.start(programPath("sandtable-cli"), arguments);
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

inline QByteArray readBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A temporary folder to write scenarios into and run commands in.
struct Scratch {
    QTemporaryDir folder;

    void write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("cannot write %s", qPrintable(name));
    }
    QByteArray read(const QString& name) const { return readBytes(folder.filePath(name)); }
    Finished run(const QStringList& arguments, const QStringList& environment = {}) const
    {
        return runCli(arguments, folder.path(), environment);
    }
};

} // namespace sandtable::test
