#include "gdal/setup.h"

#include <cpl_http.h>
#include <cpl_string.h>
#include <gdal_frmts.h>
#include <gdal_vrt.h>
#include <ogr_srs_api.h>

#include <algorithm>
#include <mutex>

namespace sandtable::gdal {
namespace {

/// Pages are cached elsewhere, so this need only hold the blocks that neighbouring pages share.
constexpr GIntBig blockCacheBytes = GIntBig{32} << 20;

void refuse(const char* name)
{
    CPLError(CE_Failure, CPLE_NotSupported,
             "%s is not a plain file on this computer, and nothing else is read", name);
    errno = EACCES;
}

/// A mosaic may name anything as a tile, and GDAL's virtual file systems would fetch or unpack it.
void closeFileSystems()
{
    // GDAL keeps pointers to the prefixes.
    static CPLStringList* const prefixes = new CPLStringList(VSIGetFileSystemsPrefixes());
    prefixes->AddString("/vsicurl?");
    VSIFilesystemPluginCallbacksStruct* callbacks = VSIAllocFilesystemPluginCallbacksStruct();
    callbacks->open = [](void*, const char* name, const char*) -> void* {
        refuse(name);
        return nullptr;
    };
    callbacks->stat = [](void*, const char*, VSIStatBufL*, int) { return -1; };
    for (int index = 0; index < prefixes->size(); ++index) {
        if (!EQUAL((*prefixes)[index], "/vsimem/"))
            VSIInstallPluginHandler((*prefixes)[index], callbacks);
    }
    VSIFreeFilesystemPluginCallbacksStruct(callbacks);
}

/// A coordinate system may be given as a URL, or name a grid that PROJ would download.
void closeDownloads()
{
    OSRSetPROJEnableNetwork(FALSE);
    CPLHTTPSetFetchCallback(
        [](const char* url, CSLConstList, GDALProgressFunc, void*, CPLHTTPFetchWriteFunc, void*, void*) {
            refuse(url);
            auto* result = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
            result->nStatus = 1;
            return result;
        },
        nullptr);
}

/// A mosaic reads its tiles in any order, so one that is an ASCII grid is walked as it is opened.
void guardAsciiTiles()
{
    GDALDriver& driver = *GetGDALDriverManager()->GetDriverByName("AAIGrid");
    static const auto open = driver.pfnOpen;
    driver.pfnOpen = [](GDALOpenInfo* info) -> GDALDataset* {
        std::unique_ptr<GDALDataset> grid(open(info));
        const bool isTile = (info->nOpenFlags & GDAL_OF_INTERNAL) == 0;
        int row = 0;
        return grid && isTile && !walkRows(*grid->GetRasterBand(1), row, grid->GetRasterYSize())
                   ? nullptr
                   : grid.release();
    };
}

} // namespace

bool walkRows(GDALRasterBand& band, int& next, int end)
{
    std::vector<double> row(static_cast<std::size_t>(band.GetXSize()));
    while (next < end && band.ReadBlock(0, next, row.data()) == CE_None)
        ++next;
    return next >= end;
}

void setUpGdal()
{
    static std::once_flag done;
    std::call_once(done, [] {
        GDALRegister_VRT();
        GDALRegister_GTiff();
        GDALRegister_DTED();
        GDALRegister_SRTMHGT();
        GDALRegister_AAIGrid();
        GDALRegister_USGSDEM();
        guardAsciiTiles();
        closeFileSystems();
        closeDownloads();
        CPLSetConfigOption("GDAL_VRT_ENABLE_PYTHON", "NO");
        // Else an ASCII grid is read to its end on opening, in search of a decimal point.
        CPLSetConfigOption("AAIGRID_DATATYPE", "Float64");
        // Else the vertical part of a GeoTIFF's coordinate system, with its unit, may be left out.
        CPLSetConfigOption("GTIFF_REPORT_COMPD_CS", "YES");
        GDALSetCacheMax64(blockCacheBytes);
    });
}

ErrorTrap::ErrorTrap()
{
    CPLPushErrorHandlerEx(
        [](CPLErr level, CPLErrorNum, const char* message) {
            auto& first = static_cast<ErrorTrap*>(CPLGetErrorHandlerUserData())->m_failure;
            if (level < CE_Failure || first)
                return;
            first = message;
            std::ranges::replace(*first, '\n', ' ');
            first->erase(first->find_last_not_of(". ") + 1);
        },
        this);
}

ErrorTrap::~ErrorTrap()
{
    CPLPopErrorHandler();
}

} // namespace sandtable::gdal
