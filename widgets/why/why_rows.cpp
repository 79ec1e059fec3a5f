#include "widgets/why/why_rows.h"

#include "widgets/theme/looks.h"
#include "widgets/theme/words.h"

namespace sandtable::ui {
namespace {

class WhyRowMaker
{
    Q_DECLARE_TR_FUNCTIONS(WhyRows)

public:
    explicit WhyRowMaker(const debug::Explanation& explanation) : m_why(explanation), m_words(explanation) {}

    std::vector<WhyRow> rows;

    void addFailure(const debug::FailedTask& task)
    {
        const Badge state = looks::of(debug::RunState::Failed);
        addForm(state.icon, task.span, state);
        addRemark(toQString(task.reason), Colour::Error);
    }

    void addTrigger(const debug::TriggerDecision& trigger)
    {
        const Badge state = WhyWords::look(trigger.outcome);
        addForm(state.icon == "fired" ? "fired" : "trigger", trigger.span, state).note =
            tr("priority %1").arg(trigger.priority);
        addRemark(m_words.remark(trigger));
        addTerms(trigger.condition);
    }

    void addNode(const debug::NodeDecision& node)
    {
        const std::string& name = m_why.scenario->definition(node.definition).name;
        addHeading(tr("In %1 %2").arg(toQString(name), briefly(node.arguments)).trimmed(), tr("by priority"));
        for (const debug::ConnectionDecision& connection : node.connections) {
            WhyRow& row = addForm({}, connection.span, looks::of(connection.verdict));
            row.title = QString::number(connection.priority, 'g', 4);
            row.code = m_words.quoteCall(connection.span).toStdString();
            addRemark(m_words.remark(connection));
            addTerms(connection.priorityTerms, {}, tr("priority"));
            addTerms(connection.trigger);
        }
    }

    void addStatements()
    {
        if (m_why.statements.empty())
            return;
        addHeading(tr("Statements"),
                   m_why.statementCount > m_why.statements.size()
                       ? tr("the first %L1 of %L2").arg(m_why.statements.size()).arg(m_why.statementCount)
                       : tr("in order"));
        for (const debug::StatementDecision& statement : m_why.statements) {
            const bool hasFailed = std::ranges::any_of(
                statement.values, [](const debug::Evaluation& value) { return !value.problem.empty(); });
            addForm("step", statement.span,
                    hasFailed          ? looks::of(debug::RunState::Failed)
                    : statement.moment ? Badge{"play", tr("Ran"), Colour::Running}
                                       : Badge{"loop", tr("Tested again")});
            for (const debug::Evaluation& value : statement.values)
                addTerms(value, statement.moment);
        }
    }

    WhyRow& addForm(const QString& icon, language::Span span, const Badge& state)
    {
        return rows.emplace_back(WhyRow{.icon = icon,
                                        .colour = state.colour,
                                        .code = m_words.quote(span).toStdString(),
                                        .state = state,
                                        .span = span});
    }

    void addTerms(const debug::Evaluation& evaluation, std::optional<debug::Moment> moment = {},
                  const QString& role = {})
    {
        for (const debug::Term& term : evaluation.terms) {
            if (term.kind == debug::TermKind::Literal)
                continue;
            const bool isStored =
                term.kind == debug::TermKind::Variable || term.kind == debug::TermKind::Global;
            rows.push_back({.kind = WhyRow::Kind::Term,
                            .depth = static_cast<int>(term.depth),
                            .code = std::string(m_why.scenario->sources.text(term.span)),
                            .note = term.depth == 0 && !role.isEmpty() ? role : workingOf(term),
                            .state = valueOf(term),
                            .span = term.span,
                            .variable = isStored ? m_why.scenario->definition(term.definition).name : "",
                            .moment = moment.value_or(debug::Moment{m_why.tick, m_why.entity.id})});
            if (term.kind == debug::TermKind::BuiltIn && !term.working.empty())
                addRemark(tr("Not seen: %1.").arg(toQString(term.working)));
        }
        if (!evaluation.problem.empty())
            addRemark(tr("Error: %1").arg(translatedMessage(evaluation.problem)), Colour::Error);
    }

private:
    void addHeading(const QString& title, const QString& note)
    {
        rows.push_back({.kind = WhyRow::Kind::Heading, .title = title, .note = note});
    }

    void addRemark(const QString& words, Colour colour = Colour::Muted)
    {
        if (!words.isEmpty())
            rows.push_back({.kind = WhyRow::Kind::Remark, .colour = colour, .note = words});
    }

    static QString workingOf(const debug::Term& term)
    {
        if (term.kind == debug::TermKind::Operator)
            return briefly(term.working);
        if (term.truth && term.value)
            return term.value == "0" || term.value == "1" ? QString() : briefly(*term.value);
        return term.kind == debug::TermKind::Variable ? tr("variable")
               : term.kind == debug::TermKind::Global ? tr("global")
               : term.kind == debug::TermKind::Param  ? tr("param")
                                                      : QString();
    }

    static Badge valueOf(const debug::Term& term)
    {
        if (!term.value)
            return {{}, tr("not evaluated"), Colour::Faint};
        if (!term.truth)
            return {{}, briefly(*term.value), Colour::Text};
        return *term.truth ? Badge{"check", tr("true"), Colour::Running}
                           : Badge{"close", tr("false"), Colour::Muted};
    }

    const debug::Explanation& m_why;
    WhyWords m_words;
};

} // namespace

WhyRow rowOf(const Answer& answer)
{
    return {.kind = WhyRow::Kind::Answer,
            .icon = answer.icon,
            .colour = answer.colour,
            .title = answer.title,
            .note = answer.note,
            .span = answer.span};
}

std::vector<WhyRow> decisionRows(const debug::Explanation& explanation)
{
    WhyRowMaker maker(explanation);
    for (const debug::FailedTask& task : explanation.failures)
        maker.addFailure(task);
    for (const debug::TriggerDecision& trigger : explanation.triggers)
        maker.addTrigger(trigger);
    for (const debug::NodeDecision& node : explanation.nodes)
        maker.addNode(node);
    maker.addStatements();
    return std::move(maker.rows);
}

std::vector<WhyRow> obstacleRows(const debug::Explanation& explanation, const debug::WhyNot& answer)
{
    WhyRowMaker maker(explanation);
    if (!answer.cause.empty()) {
        maker.addForm("arrow-right", answer.cause, {});
        maker.addTerms(answer.condition);
    }
    if (!answer.rival.empty())
        maker.addForm("arrow-right", answer.rival, {"check", WhyRowMaker::tr("Came first"), Colour::Running});
    return std::move(maker.rows);
}

} // namespace sandtable::ui
