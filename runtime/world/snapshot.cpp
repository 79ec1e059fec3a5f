#include "world/snapshot.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sandtable::world {
namespace {

/// Walks whatever has `transfer`, and hands its plain bytes to `Derived::bytes`.
template <class Derived>
struct Archive {
    template <class... Members>
    void operator()(Members&... members)
    {
        (visit(members), ...);
    }

    template <class Member>
    void visit(Member& member)
    {
        if constexpr (requires { member.transfer(static_cast<Derived&>(*this)); }) {
            member.transfer(static_cast<Derived&>(*this));
        } else {
            static_assert(std::is_trivially_copyable_v<Member>);
            static_cast<Derived&>(*this).bytes(&member, sizeof member);
        }
    }

    template <class Element>
    void visit(std::vector<Element>& elements)
    {
        std::size_t size = elements.size();
        visit(size);
        elements.resize(size);
        if constexpr (std::is_trivially_copyable_v<Element>) {
            static_cast<Derived&>(*this).bytes(elements.data(), size * sizeof(Element));
        } else {
            for (Element& element : elements)
                visit(element);
        }
    }
};

struct Saver : Archive<Saver> {
    std::vector<std::byte> saved;

    void bytes(void* start, std::size_t size)
    {
        saved.insert(saved.end(), static_cast<std::byte*>(start), static_cast<std::byte*>(start) + size);
    }
};

struct Sizer : Archive<Sizer> {
    std::size_t total = 0;

    void bytes(void*, std::size_t size) { total += size; }
};

struct Loader : Archive<Loader> {
    const std::byte* next;

    void bytes(void* start, std::size_t size)
    {
        std::copy_n(next, size, static_cast<std::byte*>(start));
        next += size;
    }
};

std::uint64_t seal(const Rules& rules, std::span<const std::byte> bytes)
{
    std::uint64_t digest = sizeof(World) + sizeof(Block) + sizeof(behaviour::Strand) +
                           sizeof(behaviour::Task) + rules.program.code.size();
    for (const auto& file : rules.scenario->sources.files())
        digest = XXH3_64bits_withSeed(file->text().data(), file->text().size(), digest);
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), digest);
}

} // namespace

std::vector<std::byte> save(const Rules& rules, const World& world)
{
    Saver saver;
    saver(const_cast<World&>(world)); // A Saver only reads.
    std::uint64_t checksum = seal(rules, saver.saved);
    saver(checksum);
    return std::move(saver.saved);
}

std::size_t sizeOf(const World& world)
{
    Sizer sizer;
    sizer(const_cast<World&>(world)); // A Sizer only reads.
    return sizer.total;
}

std::optional<World> load(const Rules& rules, std::span<const std::byte> bytes)
{
    std::uint64_t checksum = 0;
    if (bytes.size() < sizeof checksum)
        return {};
    Loader{{}, bytes.last(sizeof checksum).data()}(checksum);
    if (checksum != seal(rules, bytes.first(bytes.size() - sizeof checksum)))
        return {};
    World world{.pager = terrain::Pager(rules.terrain)};
    Loader{{}, bytes.data()}(world);
    return world;
}

} // namespace sandtable::world
