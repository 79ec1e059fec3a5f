#include "widgets/why/why_rows.h"

#include "debug/tree_words.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/words.h"

namespace sandtable::ui {
namespace {

struct TreeRows {
    Q_DECLARE_TR_FUNCTIONS(TreeRows)
};

QString inOwnWords(std::span<const debug::Sentence> sentences)
{
    QStringList parts;
    for (const debug::Sentence& sentence : sentences)
        parts << briefly(sentence.text(translated(sentence.pattern).toStdString()));
    return parts.join(u' ');
}

} // namespace

WhyRow rowOf(const debug::TreeAnswer& answer)
{
    const Badge look = looks::of(answer.state);
    return rowOf(Answer{look.icon, look.colour == Colour::Faint ? Colour::Muted : look.colour,
                        inOwnWords({&answer.title, 1}), inOwnWords(answer.grounds), answer.span});
}

std::vector<WhyRow> treeRows(const debug::TreeTrace& trace)
{
    std::vector<WhyRow> rows;
    const auto add = [&](const QString& title, const QString& note,
                         const std::vector<debug::TreeLine>& lines) {
        if (!lines.empty())
            rows.push_back({.kind = WhyRow::Kind::Heading, .title = title, .note = note});
        for (const debug::TreeLine& line : lines) {
            const Badge look = looks::of(line.state);
            rows.push_back({.icon = "node",
                            .colour = look.colour,
                            .code = line.label,
                            .state = look,
                            .span = line.span});
            if (!line.remarks.empty())
                rows.push_back(
                    {.kind = WhyRow::Kind::Remark, .note = inOwnWords(line.remarks), .span = line.span});
        }
    };
    add(TreeRows::tr("Running in %1").arg(toQString(trace.name)), TreeRows::tr("from the root down"),
        runningLines(trace));
    add(TreeRows::tr("Ended on this tick"), TreeRows::tr("in order"), endedLines(trace));
    return rows;
}

} // namespace sandtable::ui
