#pragma once

#include "widgets/manual/topic.h"

#include <QList>

/// The files of docs/, which are compiled into the program.
namespace sandtable::ui::manual {

inline constexpr const char* indexPage = "index.md";

struct Link {
    QString title;
    Topic topic;
};

/// A heading of the index page, with the pages that are first named under it.
struct Chapter {
    QString title;
    QList<Link> pages;
};

QString resourceOf(const QString& page);
/// A picture or a source file is given as a page that holds only that. Empty if there is no such file.
QString markdownOf(const QString& page);
/// As GitHub makes it, so that one link serves there and here.
QString anchorOf(const QString& heading);

QList<Chapter> contents();
/// The sections that hold all the words, the best first.
QList<Link> search(const QStringList& words);

} // namespace sandtable::ui::manual
