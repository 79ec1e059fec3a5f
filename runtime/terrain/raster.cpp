#include "terrain/raster.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

namespace sandtable::terrain {
namespace {

/// The program, or the shared library, that this code is part of.
std::filesystem::path ownBinary()
{
    Dl_info symbol{};
    link_map* binary = nullptr;
    dladdr1(reinterpret_cast<void*>(&ownBinary), &symbol, reinterpret_cast<void**>(&binary), RTLD_DL_LINKMAP);
    std::error_code ignored;
    return std::filesystem::canonical(binary && *binary->l_name ? binary->l_name : "/proc/self/exe", ignored);
}

/// Linking GDAL would cost every start-up some hundred libraries.
struct GdalModule {
    decltype(&sandtableOpenRaster) open = nullptr;
    std::string failure;

    GdalModule()
    {
        const char* chosen = std::getenv("SANDTABLE_GDAL_MODULE");
        const std::filesystem::path path =
            chosen ? chosen : ownBinary().parent_path() / SANDTABLE_GDAL_MODULE;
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
        return refusal(
            fmt::format("{}; expected the path of a file on this computer, relative to the scenario",
                        std::generic_category().message(errno)));
    if (!std::filesystem::is_regular_file(exact.path, error))
        return refusal("it is a folder or a device; expected an elevation file");

    static const GdalModule gdal;
    if (!gdal.open)
        return refusal(
            fmt::format("GDAL, which reads elevation files, could not be loaded: {}", gdal.failure));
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
