#include "tests/fuzz/mutation.h"

#include "tests/fuzz/target.h"
#include "world/builtins.h"

#include <array>

namespace sandtable::test::fuzz {
namespace {

using language::Node;
using language::NodeKind;
using language::SourceFile;

constexpr std::array awkwardNumbers{"0",     "-0",    "1",      "-1",   "2",          "3",          "0.5",
                                    "255",   "1e-9",  "1e-320", "1e9",  "2147483648", "4294967296", "1e19",
                                    "1e150", "1e308", "-1e308", "-1e9", "(random)",   "(tick)"};

Node anyNode(const SourceFile& file, Dice& dice)
{
    return {&file, static_cast<std::uint32_t>(1 + dice() % (file.root().weight() - 1))};
}

/// Nodes with the same one can often stand for each other.
auto standingOf(Node node)
{
    const language::Vocabulary& vocabulary = world::builtInVocabulary();
    return std::tuple(node.kind(), node.parent().is(NodeKind::File), node == node.parent().first(),
                      vocabulary.statement(node.head()) != nullptr,
                      vocabulary.expression(node.head()) != nullptr,
                      vocabulary.composite(node.head()) != nullptr);
}

/// A node of the file that is like `model`, if one is soon found.
Node nodeLike(Node model, const SourceFile& file, Dice& dice)
{
    Node node = anyNode(file, dice);
    for (int tries = dice() % 8 == 0 ? 0 : 40; tries > 0 && standingOf(node) != standingOf(model); --tries)
        node = anyNode(file, dice);
    return node;
}

std::string replaced(language::Span within, Node node, std::string_view text)
{
    return std::string(node.file().text(within))
        .replace(node.span().begin - within.begin, node.span().size(), text);
}

} // namespace

std::string withOneNodeChanged(const SourceFile& file, const SourceFile& donor, Dice& dice)
{
    if (file.root().weight() == 1)
        return file.text() + std::string(anyNode(donor, dice).text());
    Node node = anyNode(file, dice);
    if (node == node.parent().first() && !node.parent().is(NodeKind::File) && dice() % 4 != 0)
        node = node.parent();
    const Node other = nodeLike(node, dice() % 2 == 0 ? file : donor, dice);
    std::string text(other.text());
    if (node.is(NodeKind::Number) && dice() % 4 != 0)
        text = awkwardNumbers[dice() % awkwardNumbers.size()];
    else if (const auto roll = dice() % 8; roll == 0)
        text.clear();
    else if (roll < 4 && node.isList())
        (text += '\n') += node.text();
    else if (roll < 6 && other.weight() > 2)
        text = replaced(other.span(), other.child(other.arguments().count()), node.text());
    return replaced(file.root().span(), node, text);
}

std::string mutateScenario(const std::string& text, Dice& dice)
{
    static const SourceFile donor([] {
        std::string all;
        for (const std::string& seed : targets().at("scenario").seeds())
            all += seed + '\n';
        for (const std::string& word : targets().at("scenario").words()) {
            // Often, so that each is as likely as a form of the seeds.
            for (int copy = 0; copy < 4 && word.ends_with(')'); ++copy)
                all += "(do " + word + ") " + word + '\n';
        }
        return all;
    }());
    return withOneNodeChanged(SourceFile(text), donor, dice);
}

} // namespace sandtable::test::fuzz
