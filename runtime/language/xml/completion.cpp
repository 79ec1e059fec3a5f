#include "language/xml/completion.h"

#include "language/translation.h"
#include "language/xml/offers.h"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

namespace sandtable::language::xml {
namespace {

constexpr std::size_t mostCompletions = 300;

/// The sources with `file` as it is now, but for a tag that is half typed, which would hide all that follows.
SourceSet withoutUnfinishedTag(const SourceSet& sources, const SourceFile& file, Span tag)
{
    return SourceSet(
        sources.file(FileId::Main).path(), [&](const std::filesystem::path& path) -> FileContent {
            if (path == file.path())
                return {std::string(file.text()).erase(tag.begin, file.root().isBroken() ? tag.size() : 0),
                        {}};
            const auto found = std::ranges::find(sources.files(), path, &SourceFile::path);
            if (found == sources.files().end())
                return {{}, std::make_error_code(std::errc::no_such_file_or_directory)};
            return {(*found)->text(), {}};
        });
}

class XmlCompleter
{
public:
    XmlCompleter(const SourceFile& file, Span word, const SourceSet& sources)
        : m_file(file), m_word(word), m_context(contextAt(file, word.begin)),
          m_sources(withoutUnfinishedTag(sources, file,
                                         {file.id(), m_context.tagBegin, file.lineAt(word.end).end})),
          m_model(m_sources)
    {
        const auto own = std::ranges::find(m_sources.files(), file.path(), &SourceFile::path);
        m_id = own == m_sources.files().end() ? FileId::Main : (*own)->id();
    }

    std::vector<Completion> gather()
    {
        using State = Scanner::State;
        const State state = m_context.scanner.state;
        if (state == State::TagName)
            addTags();
        else if (state == State::EndTagName && !m_context.open.empty())
            add(m_context.open.back(), isFollowedBy('>') ? "" : ">", {tr("Closes the element.")});
        else if (state == State::Tag && !m_context.isEndTag)
            addAttributes();
        else if (m_context.scanner.isInValue() && !m_context.attributes.empty())
            addValues(m_context.attributes.back());
        return std::move(m_found);
    }

private:
    bool isFollowedBy(char byte) const { return m_file.text()[m_word.end] == byte; }
    bool isInside(std::string_view tag) const { return std::ranges::count(m_context.open, tag) > 0; }

    /// Typing goes on between the first empty quotes, if there are any.
    void add(std::string_view name, std::string_view ending, Help help)
    {
        const std::string text = fmt::format("{}{}", name, ending);
        const std::size_t quotes = text.find("\"\"");
        m_found.push_back(
            {std::string(name), text, quotes == text.npos ? text.size() : quotes + 1, std::move(help)});
    }

    void addWords(std::initializer_list<const char*> words, std::string_view ending = {})
    {
        for (const char* word : words)
            add(word, ending, {});
    }

    void addTags()
    {
        if (m_context.open.empty())
            return addWords({"root"});
        if (m_context.open.back() == "TreeNodesModel")
            return addWords({"Action", "Condition", "Control", "Decorator", "SubTree"});
        if (isInside("TreeNodesModel"))
            return addWords({"input_port", "output_port", "inout_port"});
        if (!isInside("BehaviorTree"))
            return addWords({"BehaviorTree", "include", "TreeNodesModel"});
        const bool isNew = !isFollowedBy(' ') && !isFollowedBy('/') && !isFollowedBy('>');
        add("SubTree", isNew ? " ID=\"\"/>" : "", {"SubTree ID", tr(knownNode("SubTree")->help.c_str())});
        for (const Choice& choice : nodeChoices(m_model, m_id)) {
            if (choice.node->category == Category::SubTree)
                continue;
            std::string ending;
            for (const Port& port : choice.node->ports)
                ending += port.isRequired ? fmt::format(" {}=\"\"", port.name) : "";
            const bool goesOn = ending.empty();
            ending += choice.node->isLeaf() ? "/>" : fmt::format("></{}>", choice.name);
            add(choice.name, isNew ? ending : "", {usageOf(*choice.node), tr(choice.node->help.c_str())});
            // The caret goes where the ports or the children will.
            if (isNew && goesOn)
                m_found.back().caret = choice.name.size() + !choice.node->isLeaf();
        }
    }

    std::vector<Port> ports() const
    {
        const auto category = categoryOfTag(m_context.tag);
        std::vector<Port> all;
        if (category == Category::SubTree)
            all = knownNode(m_context.tag)->ports;
        for (const Choice& choice : nodeChoices(m_model, m_id)) {
            if (choice.name == (category ? m_context.id : m_context.tag))
                all.insert(all.end(), choice.node->ports.begin(), choice.node->ports.end());
        }
        const Format format = m_model.format(m_id);
        std::erase_if(all, [&](const Port& port) { return port.onlyIn.value_or(format) != format; });
        all.push_back({"name", PortType::Any, {}, tr("What people and logs call this node.")});
        if (format == Format::Four)
            all.insert(all.end(), conditionPorts().begin(), conditionPorts().end());
        return all;
    }

    void addAttributes()
    {
        const std::string_view ending = isFollowedBy('=') ? "" : "=\"\"";
        if (m_context.tag == "root")
            addWords({"BTCPP_format", "main_tree_to_execute"}, ending);
        else if (m_context.tag == "include")
            addWords({"path", "ros_pkg"}, ending);
        else if (m_context.tag.ends_with("_port"))
            addWords({"name", "type", "default"}, ending);
        else if (m_context.tag == "BehaviorTree" || categoryOfTag(m_context.tag))
            addWords({"ID"}, ending);
        for (const Port& port : isInside("BehaviorTree") ? ports() : std::vector<Port>())
            add(port.name, ending, {{}, describePort(port)});
        std::erase_if(m_found, [&](const Completion& each) {
            return std::ranges::count(m_context.attributes, each.name) > 0;
        });
    }

    void addValues(std::string_view name)
    {
        const auto category = name == "ID" ? categoryOfTag(m_context.tag) : std::nullopt;
        if (category || name == "main_tree_to_execute") {
            for (const Choice& choice : nodeChoices(m_model, m_id)) {
                if (choice.node->category == category.value_or(Category::SubTree))
                    add(choice.name, {}, {usageOf(*choice.node), tr(choice.node->help.c_str())});
            }
            return;
        }
        if (!isInside("BehaviorTree") || name == "name")
            return;
        const std::vector<Port> all = ports();
        const auto port = std::ranges::find(all, name, &Port::name);
        const bool isInBraces = m_file.text()[m_word.begin - 1] == '{';
        for (const Choice& choice :
             valueChoices(m_model, port != all.end() && !isInBraces ? *port : Port())) {
            const Help help{{}, choice.name.starts_with('{') ? tr("A blackboard entry.") : ""};
            if (isInBraces)
                add(choice.name.substr(1, choice.name.size() - 2), isFollowedBy('}') ? "" : "}", help);
            else if (choice.name.starts_with('{') ? m_word.empty() : choice.name != m_file.text(m_word))
                add(choice.name, {}, help);
        }
    }

    const SourceFile& m_file;
    Span m_word;
    CaretContext m_context;
    SourceSet m_sources;
    Model m_model;
    FileId m_id;
    std::vector<Completion> m_found;
};

} // namespace

CaretContext contextAt(const SourceFile& file, std::uint32_t offset)
{
    using Piece = Scanner::Piece;
    CaretContext context;
    context.scanner.scan(file.text({file.id(), 0, offset}), [&](Piece kind, std::string_view piece) {
        if (kind == Piece::Open || kind == Piece::OpenEnd) {
            context.tagBegin = static_cast<std::uint32_t>(piece.data() - file.text().data());
            context.tag = context.id = {};
            context.attributes.clear();
            context.isEndTag = kind == Piece::OpenEnd;
        } else if (kind == Piece::TagName) {
            context.tag = piece;
        } else if (kind == Piece::AttributeName) {
            context.attributes.push_back(piece);
        } else if (kind == Piece::Value && !context.attributes.empty() && context.attributes.back() == "ID") {
            context.id = piece;
        } else if (kind == Piece::Close && !context.isEndTag) {
            context.open.push_back(context.tag);
        } else if (kind == Piece::Close && !context.open.empty()) {
            context.open.pop_back();
        }
    });
    return context;
}

Completions completeXml(const SourceFile& file, std::uint32_t offset, const SourceSet& sources)
{
    const auto isWordByte = [](char byte) { return isNameByte(byte) && byte != ':' && byte != '-'; };
    Span word{file.id(), offset, offset};
    while (word.begin > 0 && isWordByte(file.text()[word.begin - 1]))
        --word.begin;
    while (isWordByte(file.text()[word.end]))
        ++word.end;
    const std::string_view typed = file.text({file.id(), word.begin, offset});
    const auto rank = [&](const Completion& each) {
        return each.name == typed                                              ? 0
               : each.name.starts_with(typed)                                  ? 1
               : boost::istarts_with(each.name, typed, std::locale::classic()) ? 2
               : boost::icontains(each.name, typed, std::locale::classic())    ? 3
                                                                               : 4;
    };
    std::vector<Completion> choices = XmlCompleter(file, word, sources).gather();
    std::erase_if(choices, [&](const Completion& each) { return rank(each) == 4; });
    std::ranges::stable_sort(choices, {}, rank);
    choices.resize(std::min(choices.size(), mostCompletions));
    return {word, std::move(choices)};
}

std::optional<Help> xmlHelpAt(const SourceFile& file, std::uint32_t offset, const SourceSet& sources)
{
    const Node word = file.nodeAt(offset);
    const Node element = word.parent();
    if (word.isList() || !element || !treeOf(element.parent()))
        return {};
    const Model model(sources);
    const NodeModel* node = model.use(element).model;
    if (word.is(NodeKind::Keyword)) {
        const Port* port =
            node && node->port(word.text()) ? node->port(word.text()) : conditionPort(word.text());
        return port ? std::optional(Help{port->name, describePort(*port)}) : std::nullopt;
    }
    const bool namesNode = word == element.first() || word == idNodeOf(element);
    return node && namesNode ? std::optional(Help{usageOf(*node), tr(node->help.c_str())}) : std::nullopt;
}

} // namespace sandtable::language::xml
