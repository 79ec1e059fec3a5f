cmake_minimum_required(VERSION 3.25)
project(Sandtable VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "An editor and debugger for the behaviour of simulated entities")

option(SANDTABLE_DESKTOP "Build the desktop application (needs Qt 6 and QScintilla)" ${PROJECT_IS_TOP_LEVEL})
option(SANDTABLE_TESTS "Build the tests and benchmarks (needs Qt Test)" ${PROJECT_IS_TOP_LEVEL})
option(SANDTABLE_WERROR "Treat warnings in the product's source as errors" OFF)
set(SANDTABLE_SANITIZER "" CACHE STRING "A value for -fsanitize=, such as thread or address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A fused multiply-add rounds differently, and a run must repeat on every processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
add_compile_definitions(QT_NO_EMIT)
if(SANDTABLE_SANITIZER)
    add_compile_options(-fsanitize=${SANDTABLE_SANITIZER} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SANDTABLE_SANITIZER})
endif()

function(sandtable_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers -Wno-subobject-linkage
        $<$<BOOL:${SANDTABLE_WERROR}>:-Werror>)
endfunction()

# The files of a folder are compiled as one unit. That is several times faster, and lets the interpreter's
# parts be inlined into each other. Their private names must therefore differ.
set(CMAKE_UNITY_BUILD ON)
function(sandtable_compile_by_folder folder)
    get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
    set_property(TARGET ${targets} PROPERTY UNITY_BUILD_MODE GROUP)
    get_property(subfolders DIRECTORY ${folder} PROPERTY SUBDIRECTORIES)
    foreach(subfolder IN LISTS subfolders)
        sandtable_compile_by_folder(${subfolder})
    endforeach()
endfunction()
cmake_language(DEFER CALL sandtable_compile_by_folder ${PROJECT_SOURCE_DIR})

# Sets `result` to every source and header below the folders.
function(sandtable_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
        string(MAKE_C_IDENTIFIER ${folder} unit)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set(${result} ${files} PARENT_SCOPE)
endfunction()

find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
add_subdirectory(runtime)

# moc 6.4 cannot read parts of the C++20 standard library, and needs none of it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_GLIBCXX_FILESYSTEM)
if(SANDTABLE_DESKTOP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Concurrent)
    add_subdirectory(widgets)
endif()
add_subdirectory(app)

if(SANDTABLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
