#include "widgets/plan/sentence.h"

#include "language/core_forms.h"
#include "widgets/properties/editing.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>

namespace sandtable::ui {

using namespace language;

namespace {

/// No card has room for more, so the rest of a huge value is not even read.
constexpr qsizetype longestValue = 160;
constexpr std::size_t mostPhrases = 24;
constexpr std::size_t mostPhraseLines = 6;

/// The width of a text from a table of its letters. Measuring each text would make a long plan slow to open.
qreal advanceOf(const QString& text, Font font)
{
    static std::array<std::array<qreal, 128>, static_cast<std::size_t>(Font::SmallCode) + 1> tables{};
    auto& table = tables[static_cast<std::size_t>(font)];
    qreal width = 0;
    for (const QChar letter : text) {
        if (letter.unicode() >= table.size())
            return QFontMetricsF(theme::font(font)).horizontalAdvance(text);
        if (table[letter.unicode()] == 0)
            table[letter.unicode()] = QFontMetricsF(theme::font(font)).horizontalAdvance(letter);
        width += table[letter.unicode()];
    }
    return width;
}

int paddingOf(const Phrase& phrase)
{
    return (phrase.isChip() ? 14 : 1) + (phrase.icon.isEmpty() ? 0 : 18);
}

/// How tightly an operator binds when it is written between its operands; 0 if it is not.
int precedenceOf(Node node)
{
    const std::string_view head = node.head();
    if (!node.child(2))
        return 0;
    if (head == "or" || head == "and")
        return head == "or" ? 1 : 2;
    if (head == "+" || head == "-")
        return 5;
    if (head == "*" || head == "/" || head == "mod")
        return 6;
    return !head.empty() && head.find_first_not_of("<=>!") == std::string_view::npos ? 4 : 0;
}

/// Writes an expression as people do, with its operators in between.
class InfixWriter
{
public:
    explicit InfixWriter(Phrase& phrase) : m_runs(phrase.runs) {}

    void add(const QString& text, Colour colour = Colour::Text)
    {
        if (m_length > longestValue)
            return;
        m_length += text.size();
        const QString shown = m_length > longestValue ? text.left(longestValue) + u'…' : text;
        if (!m_runs.empty() && m_runs.back().colour == colour)
            m_runs.back().text += shown;
        else
            m_runs.push_back({shown, colour});
    }

    void write(Node node, int outer = 0)
    {
        constexpr int tightest = 9;
        if (!node.isList())
            return add(toQString(node.text().substr(0, 4 * longestValue)),
                       node.is(NodeKind::String)     ? Colour::Running
                       : node.is(NodeKind::Argument) ? Colour::Trigger
                                                     : Colour::Text);
        if (node.head().empty() && node.first() && !node.first().next())
            return write(node.first(), outer);
        const int precedence = precedenceOf(node);
        const bool isBare = !node.child(1);
        const bool isNot = node.head() == "not";
        const bool needsParentheses =
            !isBare && (precedence > 0 ? precedence <= outer : outer > (isNot ? 3 : 6));
        add(needsParentheses ? "(" : "", Colour::Faint);
        if (precedence == 0)
            add(toQString(node.head()).replace(u'-', node.head().size() > 1 ? u' ' : u'-'),
                isNot ? Colour::Held : Colour::Page);
        for (const Node operand : node.arguments()) {
            if (m_length > longestValue)
                break;
            if (precedence == 0)
                add(" ");
            else if (operand != node.child(1))
                add(u' ' + sign(node.head()) + u' ', precedence < 3 ? Colour::Held : Colour::Text);
            write(operand, precedence > 0 ? precedence : isNot ? 4 : tightest);
        }
        add(needsParentheses ? ")" : "", Colour::Faint);
    }

private:
    static QString sign(std::string_view head)
    {
        if (head == "<=" || head == "=<")
            return QStringLiteral("≤");
        return head == ">="   ? QStringLiteral("≥")
               : head == "!=" ? QStringLiteral("≠")
               : head == "*"  ? QStringLiteral("×")
                              : toQString(head);
    }

    std::vector<Phrase::Run>& m_runs;
    qsizetype m_length = 0;
};

class SentenceWriter
{
    Q_DECLARE_TR_FUNCTIONS(Sentence)

public:
    explicit SentenceWriter(const Form& form) : m_form(form) {}

    std::vector<Phrase> write()
    {
        const Node node = m_form.node();
        std::vector<Phrase> values;
        std::vector<Phrase> settings;
        bool resumes = false;
        bool hasElse = false;
        if (!m_form.signature()) {
            static const Parameter called = parameters::one("BEHAVIOUR", Kind::Behaviour);
            values.push_back(value({&called, node.first(), node.first()}));
        }
        for (const Argument& argument : node.first() ? m_form.arguments() : std::vector<Argument>()) {
            const Category category = m_form.child(argument).category();
            hasElse |= argument.parameter && argument.parameter->name == "ELSE";
            if (argument.first.text() == ":resume")
                resumes = true;
            else if (category == Category::Option || argument.first.is(NodeKind::Keyword))
                settings.push_back(setting(argument));
            else if (category == Category::Value && values.size() < mostPhrases)
                values.push_back(value(argument));
        }

        std::vector<Phrase> phrases = arrange(std::move(values));
        if (m_form.signature() && m_form.signature()->role == Role::Trigger) {
            phrases.push_back(
                resumes
                    ? Phrase{Phrase::Type::Resume, {{tr("resume after"), Colour::Text}}, "undo"}
                    : Phrase{Phrase::Type::Resume, {{tr("drop the task"), Colour::Trigger}}, "cancelled"});
        }
        settings.resize(std::min(settings.size(), mostPhrases));
        std::ranges::move(settings, std::back_inserter(phrases));
        if (!hasElse && m_form.signature() && (node.head() == "if" || node.head() == "try"))
            phrases.push_back({Phrase::Type::Otherwise, {{tr("+ else"), Colour::Faint}}});
        return phrases;
    }

private:
    /// The words of a statement, with a number for each value. Values that it does not place come last.
    QString pattern() const
    {
        static const QHash<QString, QString> patterns{
            {"set", tr("Set|1|to|2")},           {"add", tr("Add|2|to|1")},
            {"repeat", tr("Repeat|1|times")},    {"until", tr("Do until|1")},
            {"finally", tr("With clean-up")},    {"holding", tr("Holding the lock|1")},
            {"await", tr("Await the signal|1")}, {"signal", tr("Signal|1|to|2")},
            {"send", tr("Send|2|to|1|with|3")},  {"receive", tr("Receive|1|into|2|sender into|3")},
            {"put", tr("Put|2|in|1")},           {"take", tr("Take from|1|into|2")},
            {"work", tr("Work|1|turns|2")},      {"arm", tr("Arm the triggers of|1")}};
        if (!m_form.signature())
            return tr("Run");
        const auto found = patterns.find(toQString(m_form.signature()->name));
        return found == patterns.end() ? asLabel(m_form.signature()->name) : *found;
    }

    std::vector<Phrase> arrange(std::vector<Phrase> values) const
    {
        std::vector<Phrase> phrases;
        for (const QString& part : pattern().split(u'|')) {
            const std::size_t number = part.toUInt();
            if (phrases.empty())
                phrases.push_back({Phrase::Type::Verb, {{part, Colour::Text}}});
            else if (number == 0)
                phrases.push_back({Phrase::Type::Word, {{part, Colour::Muted}}});
            else if (number <= values.size())
                phrases.push_back(std::exchange(values[number - 1], {}));
            else if (phrases.back().type == Phrase::Type::Word)
                phrases.pop_back();
        }
        std::ranges::copy_if(values, std::back_inserter(phrases), &Phrase::isChip);
        return phrases;
    }

    static Phrase value(const Argument& argument)
    {
        const Kind kind = argument.parameter ? argument.parameter->kind : Kind::Any;
        const Node node = argument.first;
        Phrase phrase{Phrase::Type::Value, {}, iconFor(kind, node), argument};
        InfixWriter writer(phrase);
        if (kind == Kind::Variable)
            writer.add(toQString(node.text()), Colour::Page);
        else if (kind == Kind::Condition && node.is(NodeKind::Number))
            writer.add(node.number() != 0 ? tr("true") : tr("false"));
        else if (kind == Kind::Condition && node.weight() == 2)
            writer.add(toQString(node.head()).replace(u'-', u' '));
        else if (node)
            writer.write(node);
        if (argument.last != node) {
            writer.add(", ", Colour::Faint);
            writer.write(argument.last);
        }
        if (argument.parameter && argument.parameter->unit != Unit::None)
            writer.add(u' ' + translated(symbol(argument.parameter->unit)), Colour::Faint);
        return phrase;
    }

    static Phrase setting(const Argument& argument)
    {
        const Node node = argument.first;
        const bool hasValue = !node.isList() && argument.last != node;
        Phrase phrase{hasValue ? Phrase::Type::Value : Phrase::Type::Setting, {}, {}, argument};
        InfixWriter writer(phrase);
        writer.add(toQString(node.isList() ? node.head() : node.text().substr(1)), Colour::Muted);
        for (const Node part : node.arguments()) {
            writer.add(" ");
            writer.write(part, 9);
        }
        if (hasValue) {
            writer.add(" ");
            writer.write(argument.last);
        }
        return phrase;
    }

    static QString iconFor(Kind kind, Node node)
    {
        switch (kind) {
        case Kind::Position: return "point";
        case Kind::Route: return "route";
        case Kind::Area: return "area";
        case Kind::Entity:
        case Kind::Who: return "entity";
        case Kind::Store: return "store";
        case Kind::Condition: return node.weight() == 2 ? "sense" : "";
        default: return {};
        }
    }

    const Form& m_form;
};

} // namespace

QString Phrase::text() const
{
    QString all;
    for (const Run& run : runs)
        all += run.text;
    return all;
}

int Phrase::width() const
{
    qreal width = paddingOf(*this);
    for (const Run& run : runs)
        width += advanceOf(run.text, font());
    return static_cast<int>(std::ceil(width));
}

std::vector<std::vector<Phrase::Run>> Phrase::lines(int room) const
{
    if (width() <= room)
        return {runs};
    const QString all = text();
    std::vector<std::vector<Run>> lines(1);
    qreal used = paddingOf(*this);
    for (qsizetype at = 0; const Run& run : runs) {
        for (const QChar letter : run.text) {
            // A word may have several colours, so it is measured in the whole text.
            if (letter != u' ' && (at == 0 || all[at - 1] == u' ')) {
                const qsizetype end = all.indexOf(u' ', at);
                const qreal word = advanceOf(all.mid(at, end < 0 ? -1 : end - at), font());
                if (at > 0 && used + word > room && lines.size() < mostPhraseLines) {
                    lines.emplace_back();
                    used = paddingOf(*this);
                }
                used += word + advanceOf(QStringLiteral(" "), font());
            }
            if (lines.back().empty() || lines.back().back().colour != run.colour)
                lines.back().push_back({{}, run.colour});
            lines.back().back().text += letter;
            ++at;
        }
    }
    // Else the space at a break could be what does not fit.
    for (std::vector<Run>& line : lines) {
        if (!line.empty() && line.back().text.endsWith(u' '))
            line.back().text.chop(1);
    }
    return lines;
}

std::vector<Phrase> sentenceOf(const Form& statement)
{
    return SentenceWriter(statement).write();
}

QString plainSentence(const Form& statement)
{
    QStringList words;
    for (const Phrase& phrase : sentenceOf(statement)) {
        if (phrase.type <= Phrase::Type::Value)
            words << phrase.text();
    }
    return words.join(u' ');
}

Badge statementLook(const Form& statement)
{
    if (!statement.signature())
        return looks::of(DefinitionKind::Plan);
    Badge look = looks::of(*statement.signature());
    if (look.colour == Colour::Accent)
        look.colour = Colour::Muted;
    return look;
}

} // namespace sandtable::ui
