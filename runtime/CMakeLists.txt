find_package(Boost 1.74 REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# Adds the library sandtable-<name> from the folder <name>. It may include only the parts in ARGN.
function(sandtable_part name)
    sandtable_sources(files ${name})
    if(NOT files)
        set(files ${CMAKE_CURRENT_SOURCE_DIR}/language/span.h)
    endif()
    add_library(sandtable-${name} STATIC ${files})
    add_library(Sandtable::${name} ALIAS sandtable-${name})
    set_target_properties(sandtable-${name} PROPERTIES LINKER_LANGUAGE CXX POSITION_INDEPENDENT_CODE ON)
    target_compile_options(sandtable-${name} PRIVATE -fno-semantic-interposition)
    target_include_directories(sandtable-${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    list(TRANSFORM ARGN PREPEND sandtable- OUTPUT_VARIABLE libraries)
    target_link_libraries(sandtable-${name} PUBLIC ${libraries} Threads::Threads)
    sandtable_warnings(sandtable-${name})
    string(JOIN "|" allowed ${name} ${ARGN})
    add_custom_command(TARGET sandtable-${name} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} "-DALLOWED=${allowed}"
                -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake)
endfunction()

sandtable_part(language)
target_link_libraries(sandtable-language PUBLIC fmt::fmt PRIVATE Boost::headers pugixml::pugixml)

sandtable_part(scheduler)

sandtable_part(graph)
target_link_libraries(sandtable-graph PRIVATE Boost::headers)
if(SANDTABLE_SANITIZER STREQUAL "thread")
    # Debian's oneTBB is not instrumented, so ThreadSanitizer would report races that are not there.
    target_compile_definitions(sandtable-graph PRIVATE SANDTABLE_PLAIN_THREADS)
else()
    target_link_libraries(sandtable-graph PRIVATE TBB::tbb)
endif()

sandtable_part(terrain)
target_link_libraries(sandtable-terrain PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
target_include_directories(sandtable-terrain SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

# All use of GDAL. The terrain part loads it when a scenario names a file, from this place relative to bin/.
find_package(GDAL 3.4 REQUIRED)
sandtable_sources(files gdal)
add_library(sandtable-gdal MODULE ${files})
set_target_properties(sandtable-gdal PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/sandtable)
target_include_directories(sandtable-gdal PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sandtable-gdal PRIVATE GDAL::GDAL fmt::fmt)
sandtable_warnings(sandtable-gdal)
add_dependencies(sandtable-terrain sandtable-gdal)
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
target_link_libraries(sandtable-trials PRIVATE Boost::headers)
target_include_directories(sandtable-trials SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
