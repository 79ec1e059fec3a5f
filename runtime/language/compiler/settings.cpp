#include "language/compiler/declarations.h"
#include "language/compiler/form_reader.h"
#include "language/compiler/real_terrain.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

constexpr double mostPagesASide = 1'000'000;
constexpr double mostPagesAhead = 64;

template <class Read>
void readOptions(Compilation& compilation, const std::vector<Node>& forms, Read read)
{
    std::vector<const Signature*> seen;
    for (const Node form : forms) {
        for (const Node node : form.arguments()) {
            const Signature* signature = findOption(compilation, form.head(), node);
            if (!signature || isRepeated(compilation, seen, *signature, node))
                continue;
            FormReader option(compilation, node, *signature);
            read(std::string_view(signature->name), option);
            option.finish();
        }
    }
}

template <class Number>
void readNumber(FormReader& option, Number& target)
{
    if (const auto number = option.takeLiteral(std::is_integral_v<Number>))
        target = static_cast<Number>(*number);
}

} // namespace

void readSettings(Compilation& compilation, const std::vector<Node>& forms)
{
    Settings& settings = compilation.scenario.settings;
    readOptions(compilation, forms, [&](std::string_view name, FormReader& option) {
        if (name == "seed")
            readNumber(option, settings.seed);
        else
            readNumber(option, name == "duration" ? settings.duration : settings.tickRate);
    });
}

void readTerrain(Compilation& compilation, const std::vector<Node>& forms)
{
    if (forms.empty())
        return;
    TerrainSettings& terrain = compilation.scenario.terrain;
    bool preloadGiven = false;
    FileOptions file(compilation);
    Node size;
    Node pageSize;
    readOptions(compilation, forms, [&](std::string_view name, FormReader& option) {
        if (name == "flat" || name == "generated" || name == "file") {
            if (terrain.source != TerrainSource::Endless)
                compilation.error(option.node(), "the terrain already has a source; expected only one");
            terrain.source = name == "flat"   ? TerrainSource::Flat
                             : name == "file" ? TerrainSource::File
                                              : TerrainSource::Generated;
            if (name == "generated")
                readNumber(option, terrain.seed);
            else if (name == "file")
                file.read(option);
        } else if (name == "crs" || name == "height-unit") {
            file.read(option);
        } else if (name == "size" || name == "page-size") {
            (name == "size" ? size : pageSize) = option.node();
            readNumber(option, name == "size" ? terrain.size : terrain.pageSize);
        } else if (name == "latency" || name == "cache") {
            readNumber(option, name == "latency" ? terrain.latency : terrain.cachePages);
        } else if (name == "preload") {
            preloadGiven = true;
            terrain.preload =
                option.peek().name() == "off" && option.take() ? std::nullopt : option.takeLiteral();
        } else if (const Node word = option.take()) {
            terrain.assertOnBlocking = word.name() == "on";
            if (word.name() != "on" && word.name() != "off")
                reportExpected(compilation, word, tr("on or off"));
        }
    });

    file.open(size, pageSize);
    if (!preloadGiven)
        terrain.preload = terrain.pageSize;
    if (terrain.source == TerrainSource::Endless)
        compilation.error(forms[0],
                          R"(the terrain lacks a source; expected (flat), (generated SEED) or (file "..."))");
    if (terrain.size / terrain.pageSize > mostPagesASide)
        compilation.error(forms[0], "this is past the limit of {} pages a side; expected larger pages",
                          mostPagesASide);
    if (terrain.preload.value_or(0) / terrain.pageSize > mostPagesAhead)
        compilation.error(forms[0],
                          "this preloads past the limit of {} pages ahead; expected a shorter distance",
                          mostPagesAhead);
}

} // namespace sandtable::language::compiler
