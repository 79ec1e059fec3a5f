#include "language/xml_forms.h"

#include "language/xml/element.h"

namespace sandtable::language {

bool takesBlackboardKey(const Signature& form)
{
    const std::string_view name = form.name;
    return !form.isHosted &&
           (name == "entry" || name == "has-entry" || name == "entry-is" || name == "set-entry");
}

bool isWorthOffering(const Signature& form, const Scenario& scenario)
{
    static constexpr std::array others =
        std::to_array<std::string_view>({"tree-status", "port", "constant", "blackboard", "stand-in-node",
                                         "log-leaves", "results", "output", "runs"});
    const bool needsXml =
        takesBlackboardKey(form) || (!form.isHosted && std::ranges::count(others, form.name) > 0);
    return !needsXml || std::ranges::any_of(scenario.sources.files(),
                                            [](const auto& file) { return xml::isXmlFile(file->path()); });
}

} // namespace sandtable::language
