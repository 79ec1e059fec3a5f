find_package(Boost 1.74 REQUIRED)
find_package(TBB REQUIRED)

# Adds the library sandtable-<name> from the folder <name>. It may include only the parts in ARGN.
function(sandtable_part name)
    sandtable_sources(files ${name})
    if(name STREQUAL "host")
        add_library(sandtable-${name} SHARED ${files})
        set(scope PRIVATE)
    else()
        add_library(sandtable-${name} STATIC ${files})
        set(scope PUBLIC)
    endif()
    target_compile_features(sandtable-${name} PUBLIC cxx_std_20)
    set_target_properties(sandtable-${name} PROPERTIES LINKER_LANGUAGE CXX POSITION_INDEPENDENT_CODE ON)
    target_compile_options(sandtable-${name} PRIVATE -fno-semantic-interposition)
    target_include_directories(sandtable-${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    list(TRANSFORM ARGN PREPEND sandtable- OUTPUT_VARIABLE libraries)
    target_link_libraries(sandtable-${name} ${scope} ${libraries} Threads::Threads)
    sandtable_warnings(sandtable-${name})
    string(JOIN "|" allowed ${name} ${ARGN})
    add_custom_command(TARGET sandtable-${name} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} "-DALLOWED=${allowed}"
                -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake)
endfunction()

# Gives a target the name under which other projects know it, fetched or installed.
function(sandtable_public target name)
    add_library(Sandtable::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(${target} INTERFACE $<INSTALL_INTERFACE:include> ${ARGN})
endfunction()

sandtable_part(scheduler)
sandtable_public(sandtable-scheduler scheduler $<INSTALL_INTERFACE:include/sandtable/parts>)

sandtable_part(graph)
sandtable_public(sandtable-graph executor $<INSTALL_INTERFACE:include/sandtable/parts>)
target_link_libraries(sandtable-graph PRIVATE $<BUILD_INTERFACE:Boost::headers>)
if(SANDTABLE_SANITIZER STREQUAL "thread")
    # Debian's oneTBB is not instrumented, so ThreadSanitizer would report races that are not there.
    target_compile_definitions(sandtable-graph PRIVATE SANDTABLE_PLAIN_THREADS)
else()
    target_link_libraries(sandtable-graph PRIVATE TBB::tbb)
endif()

if(NOT SANDTABLE_RUNTIME)
    return()
endif()
find_package(pugixml REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

sandtable_part(language graph)
target_link_libraries(sandtable-language PUBLIC fmt::fmt PRIVATE Boost::headers pugixml::pugixml)

sandtable_part(terrain)
target_link_libraries(sandtable-terrain PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
target_include_directories(sandtable-terrain SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

# All use of GDAL. The terrain part loads it when a scenario names a file, from this place relative to bin/ or lib/.
if(SANDTABLE_GDAL)
    find_package(GDAL 3.4 REQUIRED)
    sandtable_sources(files gdal)
    add_library(sandtable-gdal MODULE ${files})
    set_target_properties(sandtable-gdal PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/sandtable)
    target_include_directories(sandtable-gdal PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(sandtable-gdal PRIVATE GDAL::GDAL fmt::fmt)
    sandtable_warnings(sandtable-gdal)
    add_dependencies(sandtable-terrain sandtable-gdal)
endif()
set_source_files_properties(terrain/raster.cpp PROPERTIES
    COMPILE_DEFINITIONS SANDTABLE_GDAL_MODULE="../lib/sandtable/sandtable-gdal.so")

sandtable_part(behaviour language scheduler graph terrain)
# g++ would merge the interpreter's jumps, which the processor then predicts much less well.
target_compile_options(sandtable-behaviour PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-crossjumping -fno-gcse>)

sandtable_part(world language scheduler graph terrain behaviour)
# A whole folder is a large unit, in which g++ would stop inlining even the scheduler's smallest functions.
foreach(part behaviour world)
    target_compile_options(sandtable-${part} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-finline-limit=400 --param=inline-unit-growth=150>)
endforeach()
target_include_directories(sandtable-world SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

sandtable_part(debug language scheduler graph terrain behaviour world)
find_library(ZSTD_LIBRARY zstd REQUIRED)
target_link_libraries(sandtable-debug PRIVATE ${ZSTD_LIBRARY})
target_include_directories(sandtable-debug SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

sandtable_part(trials language scheduler graph terrain behaviour world debug)
target_link_libraries(sandtable-trials PRIVATE Boost::headers pugixml::pugixml)
target_include_directories(sandtable-trials SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

# What a host links. It is shared, so that it hides the parts and their libraries, and knows where it is.
sandtable_part(host language scheduler graph terrain behaviour world debug)
sandtable_public(sandtable-host runtime)
set_target_properties(sandtable-host PROPERTIES OUTPUT_NAME sandtable LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} VISIBILITY_INLINES_HIDDEN ON)
target_link_options(sandtable-host PRIVATE LINKER:--exclude-libs,ALL)

# A plugin needs only the headers.
add_library(sandtable-plugin INTERFACE)
sandtable_public(sandtable-plugin plugin $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(sandtable-plugin INTERFACE cxx_std_20)
