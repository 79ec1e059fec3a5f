#include "widgets/inspector/readings.h"

#include "widgets/inspector/entity_panel.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>

#include <set>

namespace sandtable::ui {
namespace {

constexpr qsizetype mostReadings = 4;

class Reader
{
    Q_DECLARE_TR_FUNCTIONS(Readings)

public:
    explicit Reader(const debug::Frame& frame) : m_frame(frame), m_scenario(*frame.scenario) {}

    QString sentence(language::Span condition)
    {
        read(condition);
        return m_values.empty() ? QString() : tr("Now %1.").arg(joined(m_values));
    }

private:
    void read(language::Span span)
    {
        const auto& references = m_scenario.references;
        for (auto use =
                 std::ranges::lower_bound(references, language::Span{span.file, span.begin, span.begin}, {},
                                          &language::Reference::span);
             use != references.end() && span.contains(use->span) && m_values.size() < mostReadings; ++use) {
            const language::Definition& definition = m_scenario.definition(use->definition);
            const bool isParam = definition.kind == language::DefinitionKind::Param;
            const bool isGlobal = isParam || definition.kind == language::DefinitionKind::Global;
            if ((!isGlobal && isAboutOthers(use->span)) || !m_seen.insert(use->definition).second)
                continue;
            if (definition.kind == language::DefinitionKind::Sense)
                read(definition.form.span());
            const auto& variables = isGlobal ? m_frame.globals : m_frame.selected->variables;
            const auto variable =
                std::ranges::find(variables, use->definition, &debug::VariableView::definition);
            if (variable == variables.end() && !isParam)
                continue;
            m_values.append(tr("%1 is %2")
                                .arg(toQString(definition.name),
                                     readingOf(definition, isParam ? definition.value : variable->value)));
        }
    }

    /// Whether a name stands in a form that reads another entity's values.
    bool isAboutOthers(language::Span name) const
    {
        for (language::Node node = m_scenario.sources.file(name.file).nodeAt(name.begin);
             node.parent().isList(); node = node.parent()) {
            const std::string_view head = node.parent().head();
            if ((head == "of" || head == "any" || head == "all" || head == "count-of") &&
                node != node.parent().child(1))
                return true;
        }
        return false;
    }

    const debug::Frame& m_frame;
    const language::Scenario& m_scenario;
    std::set<language::DefinitionId> m_seen;
    QStringList m_values;
};

} // namespace

QString readingOf(const language::Definition& definition, std::string_view value)
{
    return definition.valueKind == language::Kind::Text ? toQString(value) : rounded(value);
}

QString readings(language::Span condition, const debug::Frame& frame)
{
    return Reader(frame).sentence(condition);
}

} // namespace sandtable::ui
