#pragma once

#include "tests/support/command.h"

#include <QRegularExpression>

namespace sandtable::test {

/// A fenced block of a page of the manual.
struct Snippet {
    /// What follows the opening fence: the language, then any options, such as `file=trucks.sand`.
    QStringList words;
    QString text;
    qsizetype line = 0;

    QString language() const { return words.value(0); }
    QString option(const QString& name) const { return words.filter(name + u'=').value(0).section(u'=', 1); }
};

inline QList<Snippet> snippetsOf(const QString& path)
{
    static const QRegularExpression fenced(R"(^ *```([^\n]*)\n(.*?)^ *```$)",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::DotMatchesEverythingOption);
    const QString page = QString::fromUtf8(readBytes(path));
    QList<Snippet> snippets;
    for (const QRegularExpressionMatch& match : fenced.globalMatch(page)) {
        snippets.append({match.captured(1).split(u' '), match.captured(2),
                         page.left(match.capturedStart()).count(u'\n') + 1});
    }
    return snippets;
}

} // namespace sandtable::test
