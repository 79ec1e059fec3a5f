#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace sandtable::world {

/// A set of small numbers that can be walked in order, at a cost that follows its size.
template <class Words>
struct BasicBitSet {
    Words words{};

    bool has(std::uint32_t number) const { return (words[number / 64] >> number % 64 & 1) != 0; }
    void add(std::uint32_t number) { words[number / 64] |= std::uint64_t{1} << number % 64; }
    void remove(std::uint32_t number) { words[number / 64] &= ~(std::uint64_t{1} << number % 64); }
    bool empty() const
    {
        return std::ranges::all_of(words, [](std::uint64_t word) { return word == 0; });
    }

    std::uint32_t size() const
    {
        int count = 0;
        for (const std::uint64_t word : words)
            count += std::popcount(word);
        return static_cast<std::uint32_t>(count);
    }

    /// The other must have as many words.
    BasicBitSet without(const BasicBitSet& other) const
    {
        BasicBitSet rest = *this;
        for (std::size_t index = 0; index < words.size(); ++index)
            rest.words[index] &= ~other.words[index];
        return rest;
    }

    /// `visit` may remove the number that it is given.
    template <class Visit>
    void forEach(Visit visit) const
    {
        for (std::uint32_t index = 0; index < words.size(); ++index) {
            for (std::uint64_t word = words[index]; word != 0; word &= word - 1)
                visit(index * 64 + static_cast<std::uint32_t>(std::countr_zero(word)));
        }
    }
};

template <std::size_t capacity>
using FixedBitSet = BasicBitSet<std::array<std::uint64_t, capacity / 64>>;

struct BitSet : BasicBitSet<std::vector<std::uint64_t>> {
    void makeRoomFor(std::size_t number) { words.resize(number / 64 + 1); }

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(words);
    }
};

} // namespace sandtable::world
