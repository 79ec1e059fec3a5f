#include "language/includes.h"

#include "language/utf8.h"
#include "language/xml/element.h"
#include "language/xml_scenario.h"

namespace sandtable::language {

std::optional<Include> includeOf(Node form)
{
    return form ? includeOf(form, form.file().path()) : std::nullopt;
}

std::optional<Include> includeOf(Node form, const std::filesystem::path& holder)
{
    if (form.head() != "include")
        return {};
    const Node name = xml::isXml(form) ? xml::attribute(form, "path").valueNode : form.child(1);
    if (!name.isName())
        return {};
    if (const xml::Attribute package =
            xml::isXml(form) ? xml::attribute(form, "ros_pkg") : xml::Attribute()) {
        std::error_code ignored;
        std::filesystem::path up;
        for (auto folder = std::filesystem::absolute(holder, ignored).lexically_normal().parent_path();
             folder.has_relative_path(); folder = folder.parent_path(), up /= "..") {
            if (folder.filename() == package.value())
                return Include{name, up / name.name()};
        }
    }
    // The scenario round an XML file cannot spell a name that is not UTF-8, but goes by that name itself.
    const std::filesystem::path own = form.file().path().filename();
    if (const std::string tree = own.native().substr(0, name.name().size());
        xmlScenarioPath(tree) == own && asUtf8(tree) == name.name())
        return Include{name, tree};
    return Include{name, name.name()};
}

} // namespace sandtable::language
