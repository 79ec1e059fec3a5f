find_package(Boost 1.74 REQUIRED)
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
target_link_libraries(sandtable-language PUBLIC fmt::fmt PRIVATE Boost::headers)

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
target_link_libraries(sandtable-terrain PRIVATE fmt::fmt)

sandtable_part(behaviour language scheduler graph terrain)

sandtable_part(world language scheduler graph terrain behaviour)
target_include_directories(sandtable-world SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

sandtable_part(debug language scheduler graph terrain behaviour world)
