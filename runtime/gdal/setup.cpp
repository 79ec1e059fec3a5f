#include "gdal/setup.h"

#include "gdal/ascii_grid.h"

#include <cpl_http.h>
#include <cpl_string.h>
#include <cpl_vsi_virtual.h>
#include <gdal_frmts.h>
#include <gdal_vrt.h>
#include <ogr_srs_api.h>

#include <algorithm>
#include <mutex>
#include <vector>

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
    // GDAL forgets a handler that is replaced, without freeing it.
    static auto* const replaced = new std::vector<VSIFilesystemHandler*>;
    for (int index = 0; index < prefixes->size(); ++index)
        replaced->push_back(VSIFileManager::GetHandler((*prefixes)[index]));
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

} // namespace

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
        mendAsciiDriver();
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
