#include "widgets/document/storage.h"

#include "language/includes.h"
#include "language/lexer.h"
#include "language/replace_file.h"
#include "language/xml/element.h"
#include "language/xml_mocks.h"
#include "language/xml_scenario.h"
#include "widgets/document/mocks_store.h"
#include "widgets/document/paths.h"

#include <QDir>

#include <ranges>

namespace sandtable::ui {
namespace {

std::vector<std::filesystem::path> pathsOf(const Document& document)
{
    std::vector<std::filesystem::path> paths;
    for (const Document::Buffer& buffer : document.buffers())
        paths.push_back(buffer.path);
    return paths;
}

bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other)
{
    std::error_code ignored;
    return one == other || std::filesystem::equivalent(one, other, ignored);
}

bool leadsUp(const std::filesystem::path& relative)
{
    return relative.lexically_normal().native().starts_with("../");
}

/// Relative, unless the two share no folder but the root.
std::filesystem::path wayTo(const std::filesystem::path& file, const std::filesystem::path& folder)
{
    if (auto plain = file.lexically_normal().lexically_relative(folder); !leadsUp(plain))
        return plain;
    // ".." leaves the folder that a link leads to, and not the one that holds the link.
    std::error_code ignored;
    const auto from = std::filesystem::weakly_canonical(folder, ignored);
    const auto to = std::filesystem::weakly_canonical(file.parent_path(), ignored) / file.filename();
    const bool areRelated = from.has_relative_path() && to.has_relative_path() &&
                            *from.relative_path().begin() == *to.relative_path().begin();
    return areRelated ? to.lexically_relative(from) : to.is_absolute() ? to : file;
}

/// Has the text name a file that stays where it is, from the place to which the text goes. Returns the file's
/// path as it is then found.
std::filesystem::path nameFrom(SavePlan& plan, language::Node name, const std::filesystem::path& holder)
{
    const std::filesystem::path written = name.name();
    const std::filesystem::path oldFolder = name.file().path().parent_path();
    const std::filesystem::path file = oldFolder / written;
    const std::filesystem::path folder = holder.parent_path();
    // A scenario that had no folder could only name a file in full. In any other, that was a choice.
    const bool stays = oldFolder.is_absolute() ? isSameFile(file, folder / written) : written.is_relative();
    if (std::error_code ignored; stays || !std::filesystem::exists(file, ignored))
        return folder / written;
    const std::filesystem::path way = wayTo(file, folder);
    const char quote = name.text().front();
    plan.renamings.push_back({name.span(), language::xml::isXml(name)
                                               ? quote + language::xml::encode(way.native(), quote) + quote
                                               : language::quote(way.native())});
    return folder / way;
}

std::string bytesToWrite(const Document& document, const SavePlan& plan, std::size_t index)
{
    std::string bytes = document.buffers()[index].bytes;
    for (const auto& [span, text] : std::views::reverse(plan.renamings)) {
        if (document.bufferOf(span.file) == index)
            bytes.replace(span.begin, span.size(), text);
    }
    return bytes;
}

/// `isMainAgreed` says that the user has already agreed to replace the scenario's own file.
SavePlan planWrites(const Document& document, SavePlan plan, bool isMainAgreed)
{
    for (std::size_t index = plan.paths.size(); index-- > 0;) {
        const Document::Buffer& buffer = document.buffers()[index];
        const std::string bytes = bytesToWrite(document, plan, index);
        const bool moves =
            !isSameFile(plan.paths[index], buffer.path) || (buffer.isCopy && document.fileOf(index));
        if ((!moves && !document.needsSaving(index) && bytes == buffer.bytes) ||
            holdsMocks(document.buffers(), index))
            continue;
        const language::FileContent there = readFile(plan.paths[index]);
        plan.written.push_back(index);
        if (!there.error && there.bytes != bytes && there.bytes != buffer.stored &&
            !(index == 0 && isMainAgreed))
            plan.overwritten.append(fromPath(plan.paths[index].lexically_normal()));
    }
    return plan;
}

} // namespace

SavePlan planSave(const Document& document)
{
    return planWrites(document, {pathsOf(document)}, false);
}

SavePlan planSaveAs(const Document& document, const QString& path)
{
    SavePlan plan{.paths = pathsOf(document), .sources = document.sources()};
    std::vector<bool> isPlaced(plan.paths.size());
    plan.paths[0] = toPath(QFileInfo(path).absoluteFilePath());
    isPlaced[0] = true;
    for (std::size_t index = 0; index < plan.paths.size(); ++index) {
        if (holdsMocks(document.buffers(), index))
            plan.paths[index] = language::xmlScenarioPath(plan.paths[0]);
    }
    for (const language::Node form : document.sources().forms()) {
        const std::filesystem::path holder = plan.paths[document.bufferOf(form.file().id())];
        if (const language::Node ground =
                form.head() == "terrain" ? optionNamed(form, "file").child(1) : language::Node();
            ground.isName())
            nameFrom(plan, ground, holder);
        const auto include = language::includeOf(form);
        const auto included = include ? document.findFile(include->path()) : std::nullopt;
        if (!included)
            continue;
        const std::size_t index = document.bufferOf(*included);
        const bool namesPackage = language::xml::isXml(form) && language::xml::attribute(form, "ros_pkg");
        const bool isApart = include->relative.is_absolute() || leadsUp(include->relative);
        const bool stays = isApart && !namesPackage && document.buffers()[index].hasPlace();
        if (isPlaced[index] && !isSameFile(plan.paths[index], include->path()))
            continue;
        const std::filesystem::path found = stays ? nameFrom(plan, include->name, holder)
                                                  : holder.parent_path() / includeOf(form, holder)->relative;
        if (!isPlaced[index])
            plan.paths[index] = found;
        isPlaced[index] = true;
    }
    std::ranges::sort(plan.renamings, {}, &language::Splice::span);
    return planWrites(document, std::move(plan), true);
}

std::optional<QString> save(Document& document, const SavePlan& plan)
{
    // A file may be reloaded while the user is asked about the plan.
    if (!plan.renamings.empty() && plan.sources.files() != document.sources().files())
        return save(document, planSaveAs(document, fromPath(plan.paths[0])));
    for (const std::size_t index : plan.written) {
        const QString path = fromPath(plan.paths[index]);
        std::string bytes = bytesToWrite(document, plan, index);
        QFileInfo(path).dir().mkpath(".");
        if (const auto failure = language::replaceFile(plan.paths[index], bytes))
            return QStringLiteral("%1: %2").arg(QDir::cleanPath(path),
                                                QString::fromLocal8Bit(failure.message()));
        if (plan.paths[index] == document.buffers()[index].path)
            document.setStored(index, std::move(bytes));
    }
    if (plan.paths != pathsOf(document) || !document.hasFile()) {
        for (const std::size_t index : plan.written)
            document.setStored(index, bytesToWrite(document, plan, index));
        document.relocate(plan.paths, plan.renamings);
    }
    return {};
}

} // namespace sandtable::ui
