#include "widgets/manual/pages.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <map>

namespace sandtable::ui::manual {
namespace {

struct Section {
    QString page;
    QString pageTitle;
    /// Empty for what stands under the page's title.
    QString heading;
    QString text;
};

QList<Section> sectionsOf(const QString& page)
{
    QList<Section> sections;
    bool isInCode = false;
    for (const QString& line : markdownOf(page).split(u'\n')) {
        isInCode ^= line.startsWith("```");
        if (!isInCode && line.startsWith(u'#')) {
            const QString heading = line.section(u' ', 1).remove(u'`');
            sections.append(sections.isEmpty() ? Section{page, heading}
                                               : Section{page, sections.first().pageTitle, heading});
        } else if (!sections.isEmpty()) {
            sections.last().text += line + u'\n';
        }
    }
    return sections;
}

/// 0 unless the section has every word. A title counts most, then a form's own entry, then the words
/// side by side, then mentions.
qsizetype relevance(const Section& section, const QStringList& words)
{
    const QString& title = section.heading.isEmpty() ? section.pageTitle : section.heading;
    qsizetype total = section.text.contains(words.join(u' '), Qt::CaseInsensitive) ? 40 : 0;
    for (const QString& word : words) {
        const bool hasEntry =
            section.text.contains("\n| `(" + word + u' ') || section.text.contains("\n| `(" + word + u')');
        const qsizetype score = (title.contains(word, Qt::CaseInsensitive) ? 100 : 0) + (hasEntry ? 50 : 0) +
                                std::min<qsizetype>(section.text.count(word, Qt::CaseInsensitive), 20);
        if (score == 0)
            return 0;
        total += score;
    }
    return total;
}

} // namespace

QString resourceOf(const QString& page)
{
    return ":/docs/" + page;
}

QString markdownOf(const QString& page)
{
    QFile file(resourceOf(page));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return {};
    if (page.endsWith(".png"))
        return "![" + page + "](" + page + ')';
    const QString text = QString::fromUtf8(file.readAll());
    return page.endsWith(".md") ? text : "# " + page + "\n\n```\n" + text + "```\n";
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

QList<Chapter> contents()
{
    static const QRegularExpression pageLink(R"(\[([^\]]+)\]\(([\w-]+\.md)\))");
    QList<Chapter> chapters;
    QSet<QString> listed;
    for (const Section& section : sectionsOf(indexPage).mid(1)) {
        chapters.append({section.heading});
        for (const QRegularExpressionMatch& link : pageLink.globalMatch(section.text)) {
            if (!listed.contains(link.captured(2)))
                chapters.last().pages.append({link.captured(1), Topic::at(link.captured(2))});
            listed.insert(link.captured(2));
        }
    }
    return chapters;
}

QList<Link> search(const QStringList& words)
{
    static const QList<Section> sections = [] {
        QList<Section> all;
        for (const QString& page : QDir(resourceOf({})).entryList({"*.md"}))
            all += sectionsOf(page);
        return all;
    }();
    std::multimap<qsizetype, const Section*, std::greater<>> ranked;
    for (const Section& section : sections) {
        if (const qsizetype score = relevance(section, words))
            ranked.emplace(score, &section);
    }
    QList<Link> found;
    for (const auto& [score, section] : ranked) {
        found.append({section->pageTitle + (section->heading.isEmpty() ? "" : " › " + section->heading),
                      {section->page, anchorOf(section->heading)}});
    }
    return found;
}

} // namespace sandtable::ui::manual
