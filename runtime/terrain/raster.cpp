#include "terrain/raster.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include <dlfcn.h>
#include <unistd.h>

namespace sandtable::terrain {
namespace {

/// Linking GDAL would cost every start-up some hundred libraries.
struct GdalModule {
    decltype(&sandtableOpenRaster) open = nullptr;
    std::string failure;

    GdalModule()
    {
        std::error_code ignored;
        const char* chosen = std::getenv("SANDTABLE_GDAL_MODULE");
        const std::filesystem::path path =
            chosen ? chosen
                   : std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() /
                         SANDTABLE_GDAL_MODULE;
        if (void* library = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL))
            open = reinterpret_cast<decltype(open)>(dlsym(library, "sandtableOpenRaster"));
        if (!open)
            failure = dlerror();
    }
};

OpenedRaster refusal(std::string message)
{
    return {nullptr, RasterNote{.message = std::move(message)}};
}

} // namespace

OpenedRaster openRaster(const RasterRequest& request)
{
    // GDAL gives meanings of its own to some names, so it gets only the full paths of real files.
    std::error_code error;
    RasterRequest exact = request;
    exact.path = std::filesystem::absolute(request.path, error);
    if (access(exact.path.c_str(), R_OK) != 0)
        return refusal(std::generic_category().message(errno) +
                       "; expected the path of a file on this computer, relative to the scenario");
    if (!std::filesystem::is_regular_file(exact.path, error))
        return refusal("it is a folder or a device; expected an elevation file");

    static const GdalModule gdal;
    if (!gdal.open)
        return refusal("GDAL, which reads elevation files, could not be loaded: " + gdal.failure);
    OpenedRaster opened;
    gdal.open(exact, opened);
    return opened;
}

bool isNamedLikeRaster(const std::filesystem::path& path)
{
    return std::ranges::any_of(rasterEndings, [ending = path.extension().string()](std::string_view known) {
        return std::ranges::equal(ending, known, {}, [](char letter) { return letter | 0x20; });
    });
}

} // namespace sandtable::terrain
