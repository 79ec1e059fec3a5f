#include "widgets/mocks/mock_rows.h"

#include "language/xml/element.h"
#include "language/xml/node_model.h"
#include "widgets/inspector/entity_panel.h"

#include <QCoreApplication>

namespace sandtable::ui {
namespace {

using language::Edit;
using language::XmlStatus;

class MockRowMaker
{
    Q_DECLARE_TR_FUNCTIONS(MocksPanel)

public:
    explicit MockRowMaker(const language::MockSetup& setup) : m_setup(setup) {}

    std::vector<MockRow> make() const
    {
        std::array<std::vector<MockRow>, 6> groups;
        const auto add = [&](std::size_t group, MockRow row) {
            groups[row.needsAttention ? 0 : group].push_back(std::move(row));
        };
        for (const language::LeafMock& leaf : m_setup.leaves)
            add(leaf.isCondition ? 2 : 1, rowFor(leaf));
        for (const language::ForeignNode& node : m_setup.foreignNodes)
            add(3, rowFor(node));
        for (const language::GivenValue& value : m_setup.values)
            add(value.isConstant ? 4 : 5, rowFor(value));
        const QString flipping = tr("Click a result to flip it");
        const std::pair<QString, QString> headings[] = {
            {tr("Needed to run"), {}},    {tr("Actions"), flipping},
            {tr("Conditions"), flipping}, {tr("Unknown nodes"), tr("A known node stands in")},
            {tr("Constants"), {}},        {tr("Blackboard"), tr("First values")}};
        std::vector<MockRow> rows;
        for (std::size_t group = 0; group < groups.size(); ++group) {
            if (!groups[group].empty())
                rows.push_back({.name = headings[group].first, .note = headings[group].second});
            std::ranges::move(groups[group], std::back_inserter(rows));
        }
        return rows;
    }

private:
    static Edit editOf(language::Splice splice) { return {{std::move(splice)}}; }
    static Edit refusal(const QString& reason) { return Edit::refuse(reason.toStdString()); }

    static Badge badgeOf(std::span<const XmlStatus> results)
    {
        if (results.empty())
            return {{}, tr("By code"), Colour::Muted};
        switch (results.back()) {
        case XmlStatus::Success: return {"check", tr("Success"), Colour::Running};
        case XmlStatus::Failure: return {"close", tr("Failure"), Colour::Error};
        case XmlStatus::Running: return {"play", tr("Running"), Colour::Accent};
        default: return {"skipped", tr("Skipped"), Colour::Muted};
        }
    }

    MockRow rowFor(const language::LeafMock& leaf) const
    {
        MockRow row{.key = "leaf " + toQString(leaf.leaf),
                    .icon = leaf.isCondition ? "sense" : "step",
                    .name = toQString(leaf.leaf),
                    .state = badgeOf(leaf.results),
                    .span = leaf.element.span(),
                    .leaf = &leaf,
                    .form = leaf.form};
        if (leaf.results.empty()) {
            row.note = toQString(leaf.form.text()).simplified();
            row.help = tr("The scenario's own code decides this one. Double-click the row to see it.");
            row.span = leaf.form.span();
            return row;
        }
        const QString results = toQString(spellResults(leaf.results));
        const QString timeWords =
            tr("With a duration, the results say how each run ends, so running cannot be one of them.");
        QStringList notes{leaf.results.size() > 1 ? results : QString(),
                          leaf.seconds.empty() ? QString() : tr("%1 s").arg(toQString(leaf.seconds))};
        row.fields.push_back(
            {tr("Results"),
             results,
             tr("running running success"),
             {},
             [&setup = m_setup, &leaf, timeWords](const std::string& typed) {
                 const auto cycle = language::parseResults(typed);
                 if (!cycle)
                     return refusal(tr(
                         "Expected success, failure, running or skipped: one, or several to give in turn."));
                 if (!leaf.seconds.empty() && std::ranges::count(*cycle, XmlStatus::Running) > 0)
                     return refusal(timeWords);
                 return editOf(setResults(setup, leaf, *cycle));
             }});
        row.fields.push_back({tr("Seconds"),
                              toQString(leaf.seconds),
                              tr("at once"),
                              {},
                              [&setup = m_setup, &leaf, timeWords](const std::string& typed) {
                                  if (!typed.empty() && !typed.starts_with('(') &&
                                      language::script::numberIn(typed).value_or(-1) < 0)
                                      return refusal(tr("Expected a number of seconds, such as 2.5."));
                                  if (!typed.empty() &&
                                      std::ranges::count(leaf.results, XmlStatus::Running) > 0)
                                      return refusal(timeWords);
                                  return editOf(setSeconds(setup, leaf, typed));
                              }});
        for (const language::LeafMock::Output& output : leaf.outputs) {
            if (!output.value.empty())
                notes << tr("%1 = %2").arg(toQString(output.port), toQString(output.value));
            row.fields.push_back({toQString(output.port),
                                  toQString(output.value),
                                  tr("not written"),
                                  {},
                                  [&setup = m_setup, &leaf, &output](const std::string& typed) {
                                      return editOf(setOutput(setup, leaf, output.port, typed));
                                  }});
        }
        row.note = leaf.form ? joined(notes) : tr("default");
        return row;
    }

    MockRow rowFor(const language::ForeignNode& node) const
    {
        const std::string_view chosen = node.form.child(2).name();
        MockRow row{.key = "node " + toQString(node.id),
                    .icon = "node",
                    .name = toQString(node.id),
                    .state = {{}, toQString(chosen), Colour::Accent},
                    .span = node.element.span(),
                    .form = node.form,
                    .needsAttention = !node.form};
        if (!node.form) {
            row.state = {"error", tr("Unknown node"), Colour::Error};
            row.help = tr("Its rules are not known. Choose a node to run in its place; Sequence just ticks "
                          "the children.");
        }
        MockField& known = row.fields.emplace_back(MockField{
            tr("Runs as"), toQString(chosen), {}, {}, [&setup = m_setup, &node](const std::string& typed) {
                return editOf(setStandIn(setup, node, typed));
            }});
        for (const std::string& candidate : node.candidates)
            known.choices << toQString(candidate);
        known.choices.sort();
        const language::xml::NodeModel* model = language::xml::knownNode(chosen);
        for (const language::xml::Port& port :
             model ? std::span(model->ports) : std::span<const language::xml::Port>()) {
            const language::Node given = optionNamed(node.form, "with", port.name).child(2);
            const language::xml::Attribute own = language::xml::attribute(node.element, port.name);
            if (port.isRequired && !given && !own) {
                row.needsAttention = true;
                row.state = {"error", tr("Needs %1").arg(toQString(port.name)), Colour::Error};
            }
            row.fields.push_back({toQString(port.name),
                                  toQString(given.isName() ? given.name() : given.text()),
                                  toQString(own ? std::string(own.value()) : port.byDefault.value_or("")),
                                  {},
                                  [&node, &port](const std::string& typed) {
                                      return editOf(setStandInPort(node, port.name, typed));
                                  }});
        }
        return row;
    }

    MockRow rowFor(const language::GivenValue& value) const
    {
        const QString text = toQString(value.form.child(2).text());
        MockRow row{.key = "value " + toQString(value.name),
                    .icon = "variable",
                    .name = toQString(value.name),
                    .note = text,
                    .span = value.form ? value.form.span() : language::Span(),
                    .form = value.form,
                    .needsAttention = value.isMissing};
        if (value.isMissing) {
            row.state = {"warning", tr("No value"), Colour::Trigger};
            row.help = value.isConstant
                           ? tr("A script uses this constant, and the run stops there unless it has a value.")
                           : tr("The tree reads this entry, and nothing in it writes that. Give the value "
                                "that the robot would.");
        }
        row.fields.push_back({value.isConstant ? tr("Value") : tr("First value"),
                              text,
                              value.isConstant ? tr("a number") : tr("a number or a text"),
                              {},
                              [&setup = m_setup, &value](const std::string& typed) {
                                  if (value.isConstant && !typed.empty() &&
                                      language::typedCode(typed).starts_with('"'))
                                      return refusal(tr("Expected a number."));
                                  return editOf(setValue(setup, value, typed));
                              }});
        return row;
    }

    const language::MockSetup& m_setup;
};

} // namespace

std::vector<MockRow> mockRows(const language::MockSetup& setup)
{
    return MockRowMaker(setup).make();
}

} // namespace sandtable::ui
