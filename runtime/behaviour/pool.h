#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

namespace sandtable::behaviour {

/// Plain records that are linked by handle, where 0 is none. A record never moves, so a reference to it
/// outlives the adding of others. Copying the pool copies the records.
template <class Record, class Handle>
class Pool
{
    static_assert(std::is_trivially_copyable_v<Record>);

public:
    Record& operator[](Handle handle)
    {
        return m_pages[indexOf(handle) / pageSize][indexOf(handle) % pageSize];
    }
    const Record& operator[](Handle handle) const
    {
        return m_pages[indexOf(handle) / pageSize][indexOf(handle) % pageSize];
    }

    /// The new record has its default values.
    Handle add()
    {
        if (m_free.empty()) {
            if (++m_last / pageSize == m_pages.size())
                m_pages.emplace_back(pageSize);
            return Handle{m_last};
        }
        const Handle handle = m_free.back();
        m_free.pop_back();
        return handle;
    }

    void remove(Handle handle)
    {
        // The record for none keeps its default values. Copying that is quicker than clearing a record.
        (*this)[handle] = m_pages[0][0];
        m_free.push_back(handle);
    }

    /// Starts to bring every record into the processor's cache.
    void prefetch() const
    {
        constexpr std::size_t cacheLine = 64;
        for (const std::vector<Record>& page : m_pages) {
            for (std::size_t byte = 0; byte < pageSize * sizeof(Record); byte += cacheLine)
                __builtin_prefetch(reinterpret_cast<const std::byte*>(page.data()) + byte, 0, 2);
        }
    }

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(m_pages, m_free, m_last);
    }

private:
    static constexpr std::uint32_t pageSize = 32;

    static std::uint32_t indexOf(Handle handle) { return static_cast<std::uint32_t>(handle); }

    std::vector<std::vector<Record>> m_pages;
    std::vector<Handle> m_free;
    std::uint32_t m_last = 0;
};

enum class MemoryId : std::uint32_t { None };

/// Runs of 8-byte words, for arguments and for the state of trees and graphs. As in a Pool, nothing moves.
class Memory
{
public:
    template <class Item>
    Item* at(MemoryId id)
    {
        const auto bits = static_cast<std::uint32_t>(id) - 1;
        return id == MemoryId::None
                   ? nullptr
                   : reinterpret_cast<Item*>(m_pages[bits / pageWords].data() + bits % pageWords * wordSize);
    }
    template <class Item>
    const Item* at(MemoryId id) const
    {
        return const_cast<Memory*>(this)->at<Item>(id);
    }

    /// Copies `words` from `source`, or zeroes them if that is null.
    MemoryId add(std::uint32_t words, const void* source = nullptr)
    {
        if (words == 0)
            return MemoryId::None;
        MemoryId& free = freeList(words);
        const MemoryId id = free == MemoryId::None ? extend(words) : free;
        if (id == free)
            std::memcpy(&free, at<std::byte>(id), sizeof free);
        if (source)
            std::memcpy(at<std::byte>(id), source, words * wordSize);
        else
            std::memset(at<std::byte>(id), 0, words * wordSize);
        return id;
    }

    void remove(MemoryId id, std::uint32_t words)
    {
        if (words == 0)
            return;
        MemoryId& free = freeList(words);
        std::memcpy(at<std::byte>(id), &free, sizeof free);
        free = id;
    }

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(m_pages, m_freeLists, m_used);
    }

    static constexpr std::size_t wordSize = 8;

private:
    static constexpr std::uint32_t pageWords = 256;

    struct FreeList {
        std::uint32_t words;
        MemoryId first;
    };

    /// A program uses only a few sizes.
    MemoryId& freeList(std::uint32_t words)
    {
        const auto found = std::ranges::find(m_freeLists, words, &FreeList::words);
        return (found == m_freeLists.end() ? m_freeLists.emplace_back(FreeList{words, MemoryId::None})
                                           : *found)
            .first;
    }

    MemoryId extend(std::uint32_t words)
    {
        if (m_used + words > pageWords) {
            m_pages.emplace_back(std::max(words, pageWords) * wordSize);
            m_used = 0;
        }
        m_used += words;
        return MemoryId{static_cast<std::uint32_t>(m_pages.size() - 1) * pageWords + m_used - words + 1};
    }

    std::vector<std::vector<std::byte>> m_pages;
    std::vector<FreeList> m_freeLists;
    std::uint32_t m_used = pageWords;
};

} // namespace sandtable::behaviour
