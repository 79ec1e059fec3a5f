#include "widgets/properties/fields.h"

#include "language/core_forms.h"
#include "widgets/properties/xml_fields.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>

namespace sandtable::ui {

using namespace language;

namespace {

/// A longer list is edited in the text or on the map.
constexpr std::size_t mostListed = 40;

Argument argumentsOf(Node list)
{
    Argument all{nullptr, list.child(1), list.child(1)};
    for (const Node node : list.arguments())
        all.last = node;
    return all;
}

class FieldMaker
{
    Q_DECLARE_TR_FUNCTIONS(Fields)

public:
    explicit FieldMaker(const Session& session)
        : m_document(session.document()), m_scenario(*m_document.scenario())
    {
    }

    std::vector<Field> fields;

    void addForm(const Form& form)
    {
        if (!form.signature())
            return addCall(form);
        const std::vector<Parameter>& all = form.signature()->parameters;
        const std::vector<Argument> arguments = form.arguments();
        for (const Parameter& parameter : all) {
            std::vector<Argument> given;
            std::ranges::copy_if(arguments, std::back_inserter(given),
                                 [&](const Argument& argument) { return argument.parameter == &parameter; });
            const Argument first = given.empty() ? Argument{&parameter} : given[0];
            const bool isCall = parameter.name == "CALL";
            if (parameter.kind == Kind::Option && &parameter != form.body())
                addOptions(form, given);
            else if (categoryOf(parameter.kind) != Category::Value && !isCall)
                continue;
            else if (parameter.isKeyword())
                addKeyword(form, first);
            else if (parameter.presence == Presence::Repeated)
                addList(form, parameter, given);
            else if (form.signature()->name == "point" && parameter.unit == Unit::Metres)
                addPointPosition(form, parameter);
            else
                addValue(form, first);
            if (isCall && first && !form.child(first).body() && !isPlaceholder(first.first))
                addForm(form.child(first));
        }
    }

private:
    static QString labelOf(const Parameter& parameter)
    {
        if (parameter.name == "X Y")
            return tr("Corners");
        if (parameter.isKeyword())
            return asLabel(parameter.name.substr(1));
        const QString name = translated(parameter.name);
        return name.isUpper() ? capitalised(name.toLower().replace(u'-', u' ')) : name;
    }

    static QString helpFor(const Parameter& parameter)
    {
        const QString kind = capitalised(toQString(describe(parameter.kind)));
        const QString range = toQString(describeRange(parameter));
        return range.isEmpty() ? kind + u'.' : QStringLiteral("%1 %2.").arg(kind, range);
    }

    Field& add(const Argument& argument)
    {
        const Parameter& parameter = *argument.parameter;
        Field& field = fields.emplace_back();
        field.label = labelOf(parameter);
        field.help = helpFor(parameter);
        field.parameters = {parameter};
        field.value = toQString(shorthandOf(m_scenario, argument));
        field.isOptional = parameter.presence != Presence::Required;
        field.write = [argument](const std::string& text) {
            return text.empty() ? remove(std::array{argument.first, argument.last})
                                : replace(argument.first, argument.last, text);
        };
        return field;
    }

    /// Writes a value that the form lacks, after those that it has.
    static Writer appender(const Form& form)
    {
        Node anchor = form.node().first();
        for (const Argument& argument : form.arguments()) {
            if (form.child(argument).category() == Category::Value && !argument.first.is(NodeKind::Keyword))
                anchor = argument.last;
        }
        return [anchor](const std::string& text) { return insert({Place::After, anchor}, text); };
    }

    void addValue(const Form& form, const Argument& argument)
    {
        Field& field = add(argument);
        const Kind kind = argument.parameter->kind;
        if (!argument) {
            field.write = kind == Kind::Statement
                              ? [node = form.node()](
                                    const std::string& text) { return insert({Place::Inside, node}, text); }
                              : appender(form);
        } else if (kind == Kind::Condition) {
            field.type = Field::Type::Condition;
            field.condition = argument.first;
        } else if (kind == Kind::NewName) {
            field.help = tr("Changing it renames every use.");
            field.write = [&document = m_document, name = argument.first](const std::string& text) {
                return renameAt(document, name, text);
            };
        } else if (kind == Kind::Statement && isPlaceholder(argument.first)) {
            field.value.clear();
            field.placeholder = tr("Choose what to do");
        }
    }

    void addPointPosition(const Form& form, const Parameter& parameter)
    {
        static const Parameter position = parameters::one("POSITION", Kind::Position);
        if (parameter.name != "X")
            return;
        const Node x = form.node().child(2);
        addValue(form, {&position, x, x.next() ? x.next() : x});
    }

    void addKeyword(const Form& form, Argument argument)
    {
        const Parameter& parameter = *argument.parameter;
        argument.first = argument.last;
        Field& field = add(argument);
        field.parameters[0].name.erase(0, 1);
        field.placeholder = toQString(parameter.initial);
        const bool isFlag = parameter.kind == Kind::Flag;
        field.type = isFlag ? Field::Type::Switch : Field::Type::Value;
        if (parameter.name == ":resume")
            field.help = tr("The interrupted task carries on afterwards. Otherwise it is dropped.");
        else if (parameter.name == ":priority")
            field.help = tr("It is not tested while the block of a trigger with a higher priority runs.");
        else if (isFlag)
            field.help = translated(form.signature()->help);
        field.write = [node = form.node(), &parameter, isFlag](const std::string& text) {
            return text.empty() ? setKeyword(node, parameter.name, {})
                                : setKeyword(node, parameter.name, isFlag ? "" : text);
        };
    }

    void addList(const Form& form, const Parameter& parameter, std::vector<Argument> given)
    {
        given.resize(std::min(given.size(), mostListed));
        given.push_back({&parameter});
        for (const Argument& argument : given) {
            Field& field = add(argument);
            field.isListed = true;
            if (&argument != given.data())
                field.label.clear();
        }
        fields.back().placeholder = tr("Add");
        fields.back().write = appender(form);
    }

    /// A call to a plan or node, whose parameters have no names.
    void addCall(const Form& form)
    {
        static const Parameter argument = parameters::many("ARGUMENTS", Kind::Any);
        std::vector<Argument> given = form.arguments();
        for (Argument& each : given)
            each.parameter = &argument;
        addList(form, argument, std::move(given));
    }

    void addOptions(const Form& form, const std::vector<Argument>& given)
    {
        const std::string& name = form.signature()->name;
        const auto has = [&](std::string_view option) {
            return std::ranges::any_of(given,
                                       [&](const Argument& each) { return each.first.head() == option; });
        };
        std::vector<std::reference_wrapper<const Signature>> options;
        for (const Signature& option : m_scenario.vocabulary->signatures()) {
            // What an entity does matters most, and a small panel shows only the first rows.
            if (m_scenario.vocabulary->option(name, option.name) == &option)
                options.emplace(option.name == "run" ? options.begin() : options.end(), option);
        }
        for (const Signature& option : options) {
            if ((option.name == "crs" || option.name == "height-unit") && !has("file") && !has(option.name))
                continue;
            const bool isListed = option.name == "set" || option.name == "run" || option.name == "group";
            std::size_t count = 0;
            for (const Argument& argument : given) {
                if (argument.first.head() == option.name && count < mostListed)
                    addOption(form, option, argument.first, isListed, count++ == 0);
            }
            if (count == 0 || isListed)
                addOption(form, option, {}, isListed, count == 0);
        }
    }

    /// The option that cannot stand beside this one, if the form has it.
    static Node rivalOf(Node form, std::string_view name)
    {
        static constexpr std::pair<std::string_view, std::string_view> rivals[] = {
            {"at", "in"},        {"flat", "generated"},    {"flat", "file"},     {"generated", "file"},
            {"always", "never"}, {"always", "eventually"}, {"always", "at-end"}, {"never", "eventually"},
            {"never", "at-end"}, {"eventually", "at-end"}};
        for (const Node option : form.arguments()) {
            for (const auto& [one, other] : rivals) {
                if ((name == one && option.head() == other) || (name == other && option.head() == one))
                    return option;
            }
        }
        return {};
    }

    void addOption(const Form& form, const Signature& option, Node existing, bool isListed, bool isFirst)
    {
        Field& field = fields.emplace_back();
        field.type = option.parameters.empty() ? Field::Type::Switch : Field::Type::Value;
        field.label = isFirst ? (option.name == "crs" ? tr("Coordinates") : asLabel(option.name)) : QString();
        field.help = translated(option.help);
        field.parameters = option.parameters;
        field.isOptional = true;
        field.isListed = isListed;
        Argument values = argumentsOf(existing);
        // One with options of its own, such as `eventually`, has a further field for each of those.
        const bool nests = option.parameters.size() == 2 && option.parameters[1].kind == Kind::Option;
        if (nests) {
            field.parameters.pop_back();
            values.last = values.first;
        }
        if (field.parameters.size() == 1) {
            values.parameter = option.parameters.data();
            if (!describeRange(*values.parameter).empty())
                field.help += u' ' + helpFor(*values.parameter);
        }
        field.value =
            toQString(field.type == Field::Type::Switch ? existing.head() : shorthandOf(m_scenario, values));
        field.placeholder = isListed ? tr("Add") : tr("Not set");
        field.write = [node = form.node(), &option, existing, values, isListed](const std::string& text) {
            if (text.empty())
                return existing ? remove(existing) : Edit();
            const std::string whole = '(' + option.name + (option.parameters.empty() ? "" : ' ' + text) + ')';
            if (existing)
                return values ? replace(values.first, values.last, text) : replace(existing, whole);
            if (const Node rival = rivalOf(node, option.name))
                return replace(rival, whole);
            return isListed || option.parameters.empty() ? insert({Place::Inside, node}, whole)
                                                         : setOption(node, option.name, text);
        };
        if (nests && values) {
            const Form inner(existing, *m_scenario.vocabulary);
            addOptions(inner, inner.arguments());
        }
    }

    const Document& m_document;
    const Scenario& m_scenario;
};

} // namespace

bool Field::takesPosition() const
{
    return parameters.size() == 1 && parameters[0].kind == Kind::Position;
}

Form formAtCursor(const Session& session)
{
    const Node definition = definitionAtCursor(session);
    if (!definition)
        return {};
    const Vocabulary& vocabulary = *session.document().scenario()->vocabulary;
    const std::vector<Node> items = itemsAt(definition.file(), session.cursor());
    if (xml::isXml(definition))
        return {items.empty() ? definition : items[0], Category::Value, vocabulary};
    if (items.empty())
        return {definition, vocabulary};
    const Form outer(items[0].parent(), vocabulary);
    return outer.category() == Category::Connection ? outer : Form(items[0], vocabulary);
}

std::vector<Field> fieldsOf(const Session& session, const Form& form)
{
    if (xml::isXml(form.node()))
        return xmlFields(session, form.node());
    FieldMaker maker(session);
    maker.addForm(form);
    return std::move(maker.fields);
}

} // namespace sandtable::ui
