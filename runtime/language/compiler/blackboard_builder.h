#pragma once

#include "language/compiler/writer.h"
#include "language/script/blackboard.h"

namespace sandtable::language::compiler {

using script::EntryId;

/// The blackboard of a main tree, or of one use of a subtree.
struct KeyScope {
    const KeyScope* parent = nullptr;
    /// "Subtree/", or empty.
    std::string prefix;
    /// From its own keys to its parent's; to nothing for a key that has a plain value.
    std::map<std::string_view, std::string_view> remapped;
    bool sharesKeys = false;
};

/// Gathers the entries that the trees and the scenario name, and then gives them their cells.
class BlackboardBuilder
{
public:
    explicit BlackboardBuilder(Compilation& compilation) : m_compilation(compilation) {}

    /// While this is false, the entries that are named are only checked, and get no cells.
    bool stores = true;

    script::Layout& layout() { return *m_layout; }
    script::Entry& entry(EntryId id) { return m_layout->entries[static_cast<std::size_t>(id)]; }

    /// The entry that a key comes to, through `@` and any remapping.
    EntryId key(const KeyScope& scope, std::string_view name);
    /// By its whole name. After seal() there are no new ones, and the answer may be none.
    EntryId named(std::string name);
    /// Something for one node to remember. It is carried over an edit by its name.
    EntryId memory(std::string name, const script::Value& start);
    EntryId fixed(const script::Value& value);
    /// The view must outlive the compilation.
    script::Value text(std::string_view text);

    bool isRead(EntryId id) { return usage(id).firstRead.has_value(); }
    void noteRead(EntryId id, Span at);
    void noteWrite(EntryId id);
    /// For a key that the scenario gives a first value.
    void noteGiven(EntryId id, Span at) { m_given.emplace_back(id, at); }
    void noteWatched(EntryId id);
    /// A computed text may come to `to`: in any case if `from` is none, else if one may come to that.
    void noteText(EntryId to, EntryId from = EntryId::None);

    /// Lays the entries out after the variables, and warns of those that are never written.
    void seal(bool hasTrees);
    bool isSealed() const { return m_isSealed; }

private:
    struct Usage {
        std::optional<Span> firstRead;
        bool isWritten = false;
        bool isStored = false;
        bool isNamedTwice = false;
        bool isWatched = false;
        bool takesText = false;
        std::vector<EntryId> copiedTo;
    };

    Usage& usage(EntryId id) { return m_usages[static_cast<std::size_t>(id)]; }
    EntryId add(std::string name, script::EntryKind kind, const script::Value& start);
    /// "did you mean KEY?", of the keys that fit; or else `otherwise`.
    std::string advice(EntryId id, bool (*fits)(const Usage&), std::string otherwise);
    void warnOfLoneKeys();

    Compilation& m_compilation;
    std::shared_ptr<script::Layout> m_layout = std::make_shared<script::Layout>();
    std::vector<Usage> m_usages;
    std::unordered_map<std::string, EntryId> m_keys;
    std::vector<std::pair<EntryId, Span>> m_given;
    bool m_isSealed = false;
};

} // namespace sandtable::language::compiler
