#include "widgets/palette/xml_catalogue.h"

#include "language/xml/edits.h"
#include "language/xml/offers.h"

#include <QCoreApplication>

namespace sandtable::ui {

using namespace language;

namespace {

struct XmlCatalogue {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)
};

} // namespace

std::vector<PaletteGroup> xmlPaletteGroups(const SourceSet& sources, Node tree)
{
    enum Group : std::uint8_t {
        Controls,
        Own,
        Subtrees,
        Decorators,
        Leaves,
        Nav2Branches,
        Nav2Actions,
        Nav2Conditions
    };
    std::vector<PaletteGroup> groups{
        {XmlCatalogue::tr("Controls")},     {XmlCatalogue::tr("In these files")},
        {XmlCatalogue::tr("Subtrees")},     {XmlCatalogue::tr("Decorators")},
        {XmlCatalogue::tr("Leaves")},       {XmlCatalogue::tr("Nav2 controls and decorators")},
        {XmlCatalogue::tr("Nav2 actions")}, {XmlCatalogue::tr("Nav2 conditions")}};
    const auto groupOf = [](const xml::NodeModel& node) {
        if (node.origin == xml::Origin::Declared)
            return node.category == xml::Category::SubTree ? Subtrees : Own;
        if (node.origin == xml::Origin::Nav2)
            return !node.isLeaf()                           ? Nav2Branches
                   : node.category == xml::Category::Action ? Nav2Actions
                                                            : Nav2Conditions;
        return node.isLeaf() ? Leaves : node.category == xml::Category::Control ? Controls : Decorators;
    };
    for (Choice& choice : xml::nodeChoices(xml::Model(sources), tree.file().id(), xml::treeName(tree)))
        groups[groupOf(*choice.node)].choices.push_back(std::move(choice));
    std::erase_if(groups, [](const PaletteGroup& group) { return group.choices.empty(); });
    return groups;
}

Edit insertIntoXml(const Session& session, Node tree, const std::string& text)
{
    const std::vector<Node> selected = tree.span().contains(session.cursor())
                                           ? xml::elementsAt(tree.file(), session.cursor())
                                           : std::vector<Node>();
    const Node near =
        !selected.empty() && selected.back() != tree ? selected.back() : *xml::childElements(tree).begin();
    if (!near)
        return insert({Place::Inside, tree}, text);
    const xml::Model model(session.document().sources());
    const xml::Use use = model.use(near);
    const std::uint32_t most =
        (use.model ? *use.model : xml::plainModel({}, use.category, xml::Origin::Declared)).maxChildren;
    return insert({xml::childElements(near).count() < most ? Place::Inside : Place::After, near}, text);
}

} // namespace sandtable::ui
