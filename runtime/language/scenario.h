#pragma once

#include "language/sources.h"
#include "language/vocabulary.h"

namespace sandtable::language {

struct Program;

enum class DefinitionId : std::uint32_t { None = ~0U };

enum class DefinitionKind : std::uint8_t {
    Point,
    Route,
    Area,
    Variable,
    Global,
    Param,
    Sense,
    Entity, ///< Declared, or named by a `create`.
    Plan,
    Shady,
    Tree,
    Task, ///< A stand-in for one. That for a sense is a Sense.
    Graph,
    Engine,
    Pool,
    Store,
    Measure,
    ShadyNode,
    Step,
    Expectation, ///< These come after all others, so that they change no DefinitionId.
};

/// Something that a scenario names. A plan, an entity and a variable may share a name, since the place
/// where a name stands says which is meant.
struct Definition {
    DefinitionKind kind = DefinitionKind::Plan;
    std::string name;
    Node form;
    /// Null for the tree of a .sde file, which takes the file's name.
    Node nameNode;
    /// The tree of a Shady node, or the graph of a step.
    DefinitionId owner = DefinitionId::None;
    /// What a variable or param holds, or a sense or measure gives; Any if that depends on the arguments.
    Kind valueKind = Kind::Any;
    /// How many arguments a call must pass.
    std::uint32_t argumentCount = 0;
    /// A place's corners; or where an entity starts, if that is a constant.
    std::vector<Coordinates> points;
    /// How many a counted entity makes.
    std::optional<std::uint32_t> count;
    /// For an area.
    bool isObstacle = false;
    /// For a task or a sense that lives in the host.
    bool isStandIn = false;
    /// The host has registered it, so its name means that primitive.
    bool isReplaced = false;
    /// A param's value in force, as `say` prints it.
    std::string value;
};

/// A use of a definition's name.
struct Reference {
    Span span;
    DefinitionId definition = DefinitionId::None;
    bool writes = false;

    auto operator<=>(const Reference&) const = default;
};

struct Settings {
    std::uint64_t seed = 0;
    double tickRate = 10;
    double duration = 600;
};

enum class TerrainSource : std::uint8_t { Endless, Flat, Generated, File, Host };

struct TerrainSettings {
    TerrainSource source = TerrainSource::Endless;
    std::uint64_t seed = 0;
    double size = 20'000;
    double pageSize = 1000;
    std::uint32_t latency = 5;
    std::uint32_t cachePages = 1024;
    /// Metres ahead of a mover. Empty when preloading is off.
    std::optional<double> preload = 1000;
    bool assertOnBlocking = false;
    /// Null unless the source is a file that could be opened. It stays the same object while it is unchanged.
    std::shared_ptr<const TerrainFile> file;
    /// Null unless the source is the host.
    std::shared_ptr<const terrain::Source> host;

    /// The north-east corner.
    Coordinates extent() const
    {
        return file ? Coordinates{std::min(size, file->size.x), std::min(size, file->size.y)}
                    : Coordinates{size, size};
    }
    bool operator==(const TerrainSettings&) const = default;
};

/// All that is known of a scenario's text. With errors it holds as much as could be understood, but no
/// program. Immutable, so any thread may read it.
struct Scenario {
    SourceSet sources;
    /// Outlives the scenario.
    const Vocabulary* vocabulary = nullptr;
    std::shared_ptr<const void> vocabularyOwner;
    /// In order of file and position.
    std::vector<Diagnostic> diagnostics;
    /// In written order.
    std::vector<Definition> definitions;
    /// In order of file and position.
    std::vector<Reference> references;
    Settings settings;
    TerrainSettings terrain;
    std::shared_ptr<const Program> program;

    const Definition& definition(DefinitionId id) const { return definitions[static_cast<std::size_t>(id)]; }
};

/// A text from outside the scenario, such as a watch. It becomes a further file of the sources.
struct Snippet {
    std::string text;
    bool isStatement = false;
    /// What an expression must give.
    Kind wanted = Kind::Any;
    /// The statement or connection whose `*0*`, `*1*`... an expression may use.
    Site context = Site::None;
};

/// What a debugger adds to a program. Snippets and probes come after the scenario's own code, in that order,
/// so a world can go on under a program that has more of them.
struct Extras {
    std::vector<Snippet> snippets;
    bool probes = false;
    /// Fills Program::expectations. Otherwise they are only checked.
    bool expectations = false;
    /// Its labels and texts keep their numbers.
    std::shared_ptr<const Program> earlier;
};

/// Checks the sources, reporting every mistake, and compiles them if there is none.
std::shared_ptr<const Scenario> compile(SourceSet sources, const Vocabulary& vocabulary,
                                        const Extras& extras = {});

} // namespace sandtable::language
