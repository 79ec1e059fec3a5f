find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(test-support OBJECT support/suite.cpp)
target_link_libraries(test-support PUBLIC Qt6::Test)
target_include_directories(test-support PUBLIC ${PROJECT_SOURCE_DIR})
set_source_files_properties(support/suite.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BINARY_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")

# Adds test-<folder>, which holds every suite in that folder. Each NAME_test.cpp is one CTest test.
function(sandtable_tests folder main)
    sandtable_sources(files ${folder})
    if(NOT files)
        return()
    endif()
    add_executable(test-${folder} ${files} support/${main}.cpp)
    set_target_properties(test-${folder} PROPERTIES AUTOMOC ON)
    target_link_libraries(test-${folder} PRIVATE test-support ${ARGN})
    if(main STREQUAL "window_main")
        target_precompile_headers(test-${folder} PRIVATE <QtTest> <QtWidgets> <filesystem>)
    else()
        target_precompile_headers(test-${folder} PRIVATE <QTest> <filesystem>)
    endif()
    target_compile_options(test-${folder} PRIVATE -O0 ${unity_warnings_off})
    list(FILTER files INCLUDE REGEX "_test\\.cpp$")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND test-${folder} ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES TIMEOUT 600)
        if("${folder}/${suite}" MATCHES "^(cli/terrain|cli/debugging|cli/sweep|world/real_terrain)_test$")
            # These load GDAL, which locks each new mutex of its own inside another, and later the other way
            # round. ThreadSanitizer takes that for a deadlock. It still looks for races.
            set_tests_properties(${folder}/${suite} PROPERTIES ENVIRONMENT TSAN_OPTIONS=detect_deadlocks=0)
        endif()
    endforeach()
endfunction()

foreach(part language scheduler graph terrain behaviour world debug trials)
    sandtable_tests(${part} console_main sandtable-${part})
endforeach()
sandtable_tests(host console_main sandtable-debug sandtable-host)

add_library(test-plugin MODULE support/plugin.cpp)
set_target_properties(test-plugin PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_link_libraries(test-plugin PRIVATE Sandtable::plugin)

# Another project would have to be built with the same sanitizer.
if(SANDTABLE_INSTALL AND NOT SANDTABLE_SANITIZER)
    foreach(check find_package fetch_content)
        add_test(NAME install/${check} COMMAND ${CMAKE_COMMAND} -DCHECK=${check} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}
            -DBINARY_DIR=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/install/check.cmake)
    endforeach()
endif()

sandtable_tests(cli console_main sandtable-language)
if(TARGET test-cli)
    add_dependencies(test-cli sandtable-cli test-plugin)
endif()

add_executable(manual-terrain manual/terrain.cpp)
target_link_libraries(manual-terrain PRIVATE sandtable-terrain)
add_test(NAME manual/terrain COMMAND manual-terrain)
set_tests_properties(manual/terrain PROPERTIES PASS_REGULAR_EXPRESSION "^6 ")

# The option leads terrain::openRaster() to a refusal in fuzz/target.cpp.
set(fuzz_libraries sandtable-debug ${ZSTD_LIBRARY} -Wl,--wrap=_ZN9sandtable7terrain10openRasterERKNS0_13RasterRequestE)
sandtable_tests(fuzz console_main ${fuzz_libraries})
if(SANDTABLE_SANITIZER MATCHES fuzzer)
    sandtable_sources(files fuzz)
    list(FILTER files EXCLUDE REGEX "_test\\.cpp$")
    add_executable(fuzzer ${files} support/fuzz_main.cpp)
    target_link_libraries(fuzzer PRIVATE test-support ${fuzz_libraries})
    # Only the product's branches should guide the search.
    target_compile_options(fuzzer PRIVATE -fno-sanitize=fuzzer-no-link)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

add_library(bench-support OBJECT benchmarks/programs.cpp benchmarks/report.cpp benchmarks/shapes.cpp)
target_link_libraries(bench-support PUBLIC fmt::fmt)
target_include_directories(bench-support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(bench-support PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

find_package(Boost REQUIRED)
find_package(TBB REQUIRED)
sandtable_sources(files benchmarks/runtime)
add_executable(bench-runtime EXCLUDE_FROM_ALL ${files})
target_link_libraries(bench-runtime PRIVATE bench-support sandtable-trials TBB::tbb Boost::headers)

if(TARGET sandtable-desktop)
    sandtable_tests(window window_main sandtable-desktop)
    if(TARGET test-window)
        add_dependencies(test-window sandtable test-plugin)
    endif()

    sandtable_tests(monkey window_main sandtable-desktop)
    add_test(NAME translations/check COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/translations_test.py)

    sandtable_sources(files screenshots)
    add_executable(screenshots ${files} window/support/window_fixture.cpp)
    target_link_libraries(screenshots PRIVATE test-support sandtable-desktop)
    target_compile_options(screenshots PRIVATE -O0)
    # It follows the tutorials, and fails where the window does not do as they say.
    add_test(NAME manual/screenshots COMMAND screenshots --out ${CMAKE_CURRENT_BINARY_DIR}/pictures)

    sandtable_sources(files benchmarks/window)
    add_executable(bench-window EXCLUDE_FROM_ALL ${files})
    target_link_libraries(bench-window PRIVATE bench-support sandtable-desktop Qt6::Test)
endif()
