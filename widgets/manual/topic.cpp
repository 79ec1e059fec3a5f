#include "widgets/manual/topic.h"

#include "language/completion.h"
#include "language/shorthand.h"
#include "language/xml/model.h"
#include "widgets/manual/pages.h"
#include "widgets/theme/painting.h"

#include <QApplication>
#include <QWidget>

namespace sandtable::ui {

using language::Node;
using language::Role;

namespace {

using TopicSource = std::function<Topic()>;

constexpr const char* helpProperty = "help";
constexpr const char* hoverHelpProperty = "helpsOnHover";

QString referenceSection(const language::Signature& form)
{
    switch (form.role) {
    case Role::Definition: return "top-level-forms";
    case Role::Option: return "inside-" + toQString(form.owner);
    case Role::Flow: return "flow";
    case Role::Trigger: return "triggers";
    case Role::Action: return "actions-which-take-no-time";
    case Role::Task: return "tasks";
    case Role::Operator: return "operators";
    case Role::Sense: return "senses";
    case Role::Composite: return "nodes-of-a-behaviour-tree";
    }
    return {};
}

Topic topicOfXmlNode(std::string_view id)
{
    return language::xml::knownNode(id) ? Topic::at("reference.md#xml-nodes", toQString(id))
                                        : Topic::at("behaviortree-cpp.md#running-a-file");
}

Topic topicOfXml(Node node)
{
    namespace xml = language::xml;
    const Node element = node.isList() ? node : node.parent();
    for (const xml::Attribute& attribute : xml::attributes(element)) {
        if ((node == attribute.nameNode || node == attribute.valueNode) &&
            xml::conditionPort(attribute.name()))
            return Topic::at("reference.md#scripts-on-any-xml-node", toQString(attribute.name()));
    }
    if (element.head() == "root" || element.head() == "BehaviorTree")
        return Topic::at("behaviortree-cpp.md");
    return topicOfXmlNode(xml::knownNode(element.head()) ? element.head() : xml::idNodeOf(element).name());
}

Topic topicOfDefinition(const language::Definition& definition)
{
    if (language::xml::isXml(definition.form))
        return topicOfXml(definition.form);
    const language::Signature* form = language::Form(definition.form, language::coreVocabulary()).signature();
    return form ? topicOf(*form) : Topic::at("language.md");
}

} // namespace

Topic Topic::at(const QString& link, const QString& entry)
{
    return {link.section(u'#', 0, 0), link.section(u'#', 1), entry};
}

Topic topicOf(const language::Signature& form)
{
    if (form.isHosted)
        return Topic::at("embedding.md#senses-tasks-and-terrain");
    if (form.name == "connection")
        return Topic::at("language.md#shady-trees");
    return {"reference.md", referenceSection(form), toQString(form.name)};
}

Topic topicOf(const language::Choice& choice)
{
    if (choice.node)
        return topicOfXmlNode(choice.node->id);
    if (choice.definition)
        return topicOfDefinition(*choice.definition);
    return choice.signature ? topicOf(*choice.signature) : Topic::at("reference.md");
}

Topic topicAt(const language::SourceSet& sources, language::Span span, const language::Scenario& scenario)
{
    const language::SourceFile& file = sources.file(span.file);
    // A caret that follows a form is still at that form.
    const bool isAfter =
        span.begin > 0 && (span.begin >= file.text().size() ||
                           language::xml::whiteSpace.find(file.text()[span.begin]) != std::string_view::npos);
    for (Node node = file.nodeAt(span.begin - (isAfter ? 1 : 0)); node.parent(); node = node.parent()) {
        if (language::xml::isXml(node))
            return topicOfXml(node);
        if (!node.isList())
            continue;
        const language::Definition* called =
            node.head().empty() ? nullptr : language::definitionAt(file, node.first().span().begin, scenario);
        if (called)
            return topicOfDefinition(*called);
        if (const auto* form = language::Form(node, *scenario.vocabulary).signature())
            return topicOf(*form);
    }
    return Topic::at("window.md#text");
}

void setHelp(QWidget& widget, const std::function<Topic()>& topic)
{
    widget.setProperty(helpProperty, QVariant::fromValue(topic));
}

void setHoverHelp(QWidget& widget, const Topic& topic)
{
    setHelp(widget, [topic] { return topic; });
    widget.setProperty(hoverHelpProperty, true);
}

Topic wantedTopic()
{
    const QWidget* widget = QApplication::widgetAt(QCursor::pos());
    if (!widget || !widget->property(hoverHelpProperty).toBool())
        widget = QApplication::focusWidget();
    for (; widget; widget = widget->parentWidget()) {
        if (const auto topic = widget->property(helpProperty).value<TopicSource>())
            return topic();
    }
    return Topic::at(manual::indexPage);
}

} // namespace sandtable::ui
