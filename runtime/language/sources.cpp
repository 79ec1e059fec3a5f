#include "language/sources.h"

#include "language/includes.h"
#include "language/lexer.h"
#include "language/limit.h"
#include "language/translation.h"
#include "language/utf8.h"
#include "language/xml/element.h"
#include "language/xml_scenario.h"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <cstdio>
#include <map>

namespace sandtable::language {
namespace {

/// The same for every way of spelling one file's path.
std::filesystem::path identity(const std::filesystem::path& path)
{
    std::error_code error;
    auto canonical = std::filesystem::weakly_canonical(path, error);
    return error ? path : canonical;
}

/// Keeps control characters and stray bytes away from the terminal.
std::string printable(std::string_view text)
{
    std::string shown(text);
    std::ranges::replace_if(
        shown, [](unsigned char byte) { return (byte < 0x20 && byte != '\t') || byte == 0x7F; }, '?');
    return asUtf8(std::move(shown));
}

} // namespace

FileContent readFromDisk(const std::filesystem::path& path)
{
    FileContent content;
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    char buffer[1 << 16];
    while (file && content.bytes.size() <= limits::fileBytes && !std::feof(file.get()) &&
           !std::ferror(file.get()))
        content.bytes.append(buffer, std::fread(buffer, 1, sizeof buffer, file.get()));
    if (!file || std::ferror(file.get()))
        content.error = {errno, std::generic_category()};
    return content;
}

bool isShadyFile(const std::filesystem::path& path)
{
    return boost::iequals(path.extension().native(), ".sde", std::locale::classic());
}

SourceSet::SourceSet(const std::filesystem::path& main, const FileReader& read)
{
    // For each file, the place in `pending` where it is or was read.
    std::map<std::filesystem::path, std::pair<std::size_t, FileId>> seen{{identity(main), {0, FileId::Main}}};
    std::vector<std::pair<FileId, Node>> pending;
    const auto add = [&](const std::filesystem::path& path, std::string bytes) {
        const auto id = static_cast<FileId>(m_files.size());
        m_firstSites.push_back(m_files.empty() ? 0 : m_firstSites.back() + m_files.back()->root().weight());
        const auto& file = *m_files.emplace_back(std::make_shared<SourceFile>(std::move(bytes), path, id));
        m_diagnostics.insert(m_diagnostics.end(), file.diagnostics().begin(), file.diagnostics().end());
        pending.emplace_back(id, file.root().first());
    };

    FileContent content = read(main);
    add(main, std::move(content.bytes));
    if (content.error) {
        // What is missing from a text that could not be read is no further mistake.
        m_diagnostics.clear();
        m_diagnostics.push_back(
            {Severity::Error, {}, tr("cannot read this file: {}", content.error.message())});
    }

    for (bool mayHaveMocks = xml::isXmlFile(main); !pending.empty();) {
        const Node form = std::exchange(pending.back().second, pending.back().second.next());
        if (!form) {
            pending.pop_back();
            if (pending.empty() && std::exchange(mayHaveMocks, false)) {
                // Not from `main`, which the reader may have moved by now.
                const std::filesystem::path mocks = xmlScenarioPath(file(FileId::Main).path());
                if (content = read(mocks); !content.error)
                    add(mocks, std::move(content.bytes));
            }
            continue;
        }
        m_forms.push_back(form);
        const auto include = includeOf(form);
        if (!include)
            continue;
        const Node name = include->name;
        const auto path = include->path();
        const auto [entry, isNew] =
            seen.try_emplace(identity(path), pending.size(), static_cast<FileId>(m_files.size()));
        if (!isNew) {
            // BehaviorTree.CPP would never finish loading such files.
            const auto [place, id] = entry->second;
            if (xml::isXml(form) && place < pending.size() && pending[place].first == id &&
                identity(file(id).path()) == entry->first)
                m_diagnostics.push_back(
                    {Severity::Error, name.span(),
                     tr("the includes form a cycle: {} leads back to this file", quote(name.name()))});
            continue;
        }
        content = read(path);
        if (content.error)
            m_diagnostics.push_back({Severity::Error, name.span(),
                                     tr("cannot include {}: {}; expected a path relative to this file",
                                        quote(path.string()), content.error.message())});
        else
            add(path, std::move(content.bytes));
    }
}

SourceSet SourceSet::fromText(std::string text, const std::filesystem::path& path)
{
    return SourceSet(path, [&](const std::filesystem::path& wanted) {
        return wanted == path ? FileContent{std::move(text), {}} : readFromDisk(wanted);
    });
}

SourceSet SourceSet::withOverrides(Overrides overrides) const
{
    SourceSet changed = *this;
    changed.m_overrides = std::move(overrides);
    return changed;
}

const SourceFile& SourceSet::addSnippet(std::string text)
{
    ++m_snippetCount;
    m_firstSites.push_back(m_firstSites.back() + m_files.back()->root().weight());
    return *m_files.emplace_back(
        std::make_shared<SourceFile>(std::move(text), "(typed)", static_cast<FileId>(m_files.size())));
}

Node SourceSet::node(Site site) const
{
    if (site == Site::None)
        return {};
    const auto number = static_cast<std::uint32_t>(site);
    const auto first = std::ranges::upper_bound(m_firstSites, number) - 1;
    return {m_files[static_cast<std::size_t>(first - m_firstSites.begin())].get(), number - *first};
}

std::string SourceSet::location(Span span) const
{
    const LineColumn place = file(span.file).lineColumn(span.begin);
    return fmt::format("{}:{}:{}", file(span.file).path().string(), place.line, place.column);
}

std::string SourceSet::render(const Diagnostic& diagnostic) const
{
    constexpr std::uint32_t context = 100;
    const SourceFile& source = file(diagnostic.span.file);
    const std::string heading = printable(
        fmt::format("{}: {}: {}", location(diagnostic.span),
                    diagnostic.severity == Severity::Error ? "error" : "warning", diagnostic.message));
    const Span line = source.lineAt(diagnostic.span.begin);
    if (line.empty() || (diagnostic.span.empty() && diagnostic.span.begin == 0))
        return heading + '\n';

    // Of a very long line, only the part around the mistake is shown.
    const std::uint32_t at = std::clamp(diagnostic.span.begin, line.begin, line.end);
    Span shown{line.file, at - std::min(at - line.begin, context), std::min(line.end, at + context)};
    while (shown.begin < at && !startsCharacter(source.text()[shown.begin]))
        ++shown.begin;
    while (shown.end > at && shown.end < line.end && !startsCharacter(source.text()[shown.end]))
        --shown.end;

    const std::string before =
        (shown.begin > line.begin ? "..." : "") + printable(text({line.file, shown.begin, at}));
    std::string caret;
    for (const char byte : before) {
        if (startsCharacter(byte))
            caret += byte == '\t' ? '\t' : ' ';
    }
    const std::size_t width =
        characterCount(text({line.file, at, std::clamp(diagnostic.span.end, at, shown.end)}));
    return fmt::format("{}\n{}{}{}\n{}^{}\n", heading, before, printable(text({line.file, at, shown.end})),
                       shown.end < line.end ? "..." : "", caret,
                       std::string(std::max<std::size_t>(width, 1) - 1, '~'));
}

} // namespace sandtable::language
