#include "gdal/ascii_grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <fstream>

namespace sandtable::gdal {
namespace {

/// GDAL also takes a plus sign and a decimal comma.
bool isHeight(std::string word)
{
    std::ranges::replace(word, ',', '.');
    double value = 0;
    const char* end = word.data() + word.size();
    return std::from_chars(word.data() + word.starts_with('+'), end, value).ptr == end;
}

/// Puts spaces after the first word in place of the mark, so that the heights stay where they are.
void hideByteOrderMark(GDALOpenInfo& info)
{
    const std::string_view header(reinterpret_cast<const char*>(info.pabyHeader),
                                  static_cast<std::size_t>(info.nHeaderBytes));
    const std::size_t gap = header.find_first_of(" \t");
    if (header.starts_with("\xEF\xBB\xBF") && gap != std::string_view::npos)
        std::fill_n(std::copy(info.pabyHeader + 3, info.pabyHeader + gap, info.pabyHeader), 3, ' ');
}

} // namespace

void mendAsciiDriver()
{
    GDALDriver& driver = *GetGDALDriverManager()->GetDriverByName("AAIGrid");
    static const auto open = driver.pfnOpen;
    driver.pfnIdentify = nullptr;
    driver.pfnOpen = [](GDALOpenInfo* info) -> GDALDataset* {
        hideByteOrderMark(*info);
        std::unique_ptr<GDALDataset> grid(open(info));
        // A mosaic reads its tiles in any order, so they are walked now.
        const bool isTile = (info->nOpenFlags & GDAL_OF_INTERNAL) == 0;
        int row = 0;
        if (grid && isTile && !walkRows(*grid->GetRasterBand(1), row, grid->GetRasterYSize()))
            return nullptr;
        return grid.release();
    };
}

bool walkRows(GDALRasterBand& band, int& next, int end)
{
    std::vector<double> row(static_cast<std::size_t>(band.GetXSize()));
    while (next < end && band.ReadBlock(0, next, row.data()) == CE_None)
        ++next;
    return next >= end;
}

std::optional<std::string> findMistakeInGrid(const std::filesystem::path& path, std::int64_t cells)
{
    std::ifstream file(path, std::ios::binary);
    std::int64_t count = 0;
    // Ctrl+Z ends a file from DOS.
    for (std::string word; file >> word && word != "\x1A";) {
        if (isHeight(word))
            ++count;
        else if (count == 0)
            file >> word;
        else
            return fmt::format(R"(its value number {} is "{:.20}"; expected a height, or the NODATA_value)",
                               count + 1, word);
    }
    if (count == cells)
        return {};
    return fmt::format("{}, with {} heights; expected the {} that its header gives",
                       count < cells ? "it is truncated" : "it is too long", count, cells);
}

} // namespace sandtable::gdal
