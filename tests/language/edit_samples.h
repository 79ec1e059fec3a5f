#pragma once

#include "tests/support/suite.h"

#include <QDirIterator>
#include <QFile>

#include <string>
#include <vector>

namespace sandtable::test {

struct Sample {
    QString name;
    std::string text;
};

/// Every example and case as it is, with CRLF, and with a byte-order mark.
inline std::vector<Sample> editSamples()
{
    QStringList paths;
    for (const char* folder : {"resources/examples", "tests/cases", "tests/benchmarks/workloads"}) {
        for (QDirIterator files(sourcePath(folder), {"*.sand", "*.sde"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
    }
    paths.sort();
    std::vector<Sample> samples;
    for (const QString& path : paths) {
        QFile file(path);
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const QString name = QFileInfo(path).fileName();
        samples.push_back({name, bytes.toStdString()});
        samples.push_back({"CRLF " + name, QByteArray(bytes).replace("\n", "\r\n").toStdString()});
        samples.push_back({"BOM " + name, "\xEF\xBB\xBF" + bytes.toStdString()});
    }
    return samples;
}

} // namespace sandtable::test
