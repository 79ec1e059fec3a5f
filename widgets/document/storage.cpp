#include "widgets/document/storage.h"

#include "language/includes.h"
#include "language/replace_file.h"
#include "language/xml_scenario.h"
#include "widgets/document/mocks_store.h"
#include "widgets/document/paths.h"

#include <QDir>

namespace sandtable::ui {
namespace {

std::vector<std::filesystem::path> pathsOf(const Document& document)
{
    std::vector<std::filesystem::path> paths;
    for (const Document::Buffer& buffer : document.buffers())
        paths.push_back(buffer.path);
    return paths;
}

/// `isMainAgreed` says that the user has already agreed to replace the scenario's own file.
SavePlan planWrites(const Document& document, std::vector<std::filesystem::path> paths, bool isMainAgreed)
{
    SavePlan plan{std::move(paths)};
    for (std::size_t index = plan.paths.size(); index-- > 0;) {
        const Document::Buffer& buffer = document.buffers()[index];
        const bool moves = plan.paths[index] != buffer.path || (buffer.isCopy && document.fileOf(index));
        if ((!moves && !document.needsSaving(index)) || holdsMocks(document.buffers(), index))
            continue;
        const language::FileContent there = readFile(plan.paths[index]);
        plan.written.push_back(index);
        if (!there.error && there.bytes != buffer.bytes && there.bytes != buffer.stored &&
            !(index == 0 && isMainAgreed))
            plan.overwritten.append(fromPath(plan.paths[index].lexically_normal()));
    }
    return plan;
}

} // namespace

SavePlan planSave(const Document& document)
{
    return planWrites(document, pathsOf(document), false);
}

SavePlan planSaveAs(const Document& document, const QString& path)
{
    auto paths = pathsOf(document);
    std::vector<bool> isPlaced(paths.size());
    paths[0] = toPath(QFileInfo(path).absoluteFilePath());
    isPlaced[0] = true;
    for (const language::Node form : document.sources().forms()) {
        const auto include = language::includeOf(form);
        const auto included = include ? document.findFile(include->path()) : std::nullopt;
        if (!included || isPlaced[document.bufferOf(*included)])
            continue;
        isPlaced[document.bufferOf(*included)] = true;
        paths[document.bufferOf(*included)] =
            paths[document.bufferOf(form.file().id())].parent_path() / include->relative;
    }
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (holdsMocks(document.buffers(), index))
            paths[index] = language::xmlScenarioPath(paths[0]);
    }
    return planWrites(document, std::move(paths), true);
}

std::optional<QString> save(Document& document, const SavePlan& plan)
{
    for (const std::size_t index : plan.written) {
        const Document::Buffer& buffer = document.buffers()[index];
        const QString path = fromPath(plan.paths[index]);
        QFileInfo(path).dir().mkpath(".");
        if (const auto failure = language::replaceFile(plan.paths[index], buffer.bytes))
            return QStringLiteral("%1: %2").arg(QDir::cleanPath(path),
                                                QString::fromLocal8Bit(failure.message()));
        if (plan.paths[index] == buffer.path)
            document.setStored(index, buffer.bytes);
    }
    if (plan.paths != pathsOf(document) || !document.hasFile()) {
        for (const std::size_t index : plan.written)
            document.setStored(index, document.buffers()[index].bytes);
        document.relocate(plan.paths);
    }
    return {};
}

} // namespace sandtable::ui
