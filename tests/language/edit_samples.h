#pragma once

#include "language/lexer.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QFile>

#include <random>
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

/// The same tokens with random blanks and numbered comments between them.
inline std::string shaken(const std::string& text, std::mt19937& random)
{
    using namespace language;
    const char* blanks[] = {
        " ", " ", " ", "   ", "\t", "\n", "\n\n\n      ", " ; note #\n", "\n; line # \n "};
    std::string untidy;
    for (Token token = nextToken(text, 0); token.kind != TokenKind::End; token = nextToken(text, token.end)) {
        std::string blank = token.kind == TokenKind::Comment ? "\n" : blanks[random() % std::size(blanks)];
        if (const std::size_t mark = blank.find('#'); mark != std::string::npos)
            blank.replace(mark, 1, std::to_string(token.begin));
        untidy += text.substr(token.begin, token.end - token.begin) + blank;
    }
    return untidy;
}

} // namespace sandtable::test
