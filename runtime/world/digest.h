#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <filesystem>
#include <fstream>

namespace sandtable::world {

/// Tells whether some texts and files are the same as before. It belongs to one thread.
class Digest
{
public:
    Digest() { XXH3_64bits_reset(&m_state); }

    void add(std::string_view bytes)
    {
        const std::uint64_t size = bytes.size();
        XXH3_64bits_update(&m_state, &size, sizeof size);
        XXH3_64bits_update(&m_state, bytes.data(), bytes.size());
    }

    /// A terrain may be far too large to read. Files past the first gigabyte count by size and date.
    void addFile(const std::filesystem::path& path)
    {
        std::error_code missing;
        const std::uintmax_t size = std::filesystem::file_size(path, missing);
        add(std::to_string(size));
        if (size > m_bytesLeft)
            return add(
                std::to_string(std::filesystem::last_write_time(path, missing).time_since_epoch().count()));
        m_bytesLeft -= size;
        std::ifstream file(path, std::ios::binary);
        std::string block(std::size_t{1} << 16, '\0');
        while (file.read(block.data(), static_cast<std::streamsize>(block.size())).gcount() > 0)
            add({block.data(), static_cast<std::size_t>(file.gcount())});
    }

    std::uint64_t value() const { return XXH3_64bits_digest(&m_state); }

private:
    XXH3_state_t m_state{};
    std::uintmax_t m_bytesLeft = std::uintmax_t{1} << 30;
};

} // namespace sandtable::world
