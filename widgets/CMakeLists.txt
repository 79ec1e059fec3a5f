find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

# Every target with widgets shares these settings, and so one precompiled header.
add_library(sandtable-qt INTERFACE)
target_link_libraries(sandtable-qt INTERFACE
    sandtable-trials Qt6::Widgets Qt6::Svg Qt6::Concurrent ${QSCINTILLA_LIBRARY})
target_include_directories(sandtable-qt INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(sandtable-qt SYSTEM INTERFACE ${QSCINTILLA_INCLUDE_DIR})
target_compile_definitions(sandtable-qt INTERFACE SANDTABLE_VERSION="${PROJECT_VERSION}")
# The window's own code is not where the time goes, and it builds much faster so.
target_compile_options(sandtable-qt INTERFACE -O1)

sandtable_sources(files .)
if(NOT files)
    return()
endif()
add_library(sandtable-widgets STATIC ${files})
set_target_properties(sandtable-widgets PROPERTIES AUTOMOC ON LINKER_LANGUAGE CXX)
target_link_libraries(sandtable-widgets PUBLIC sandtable-qt)
target_precompile_headers(sandtable-widgets PRIVATE
    <QtWidgets> <algorithm> <filesystem> <functional> <memory> <optional> <span> <unordered_map> <variant>)
sandtable_warnings(sandtable-widgets)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/themes/*
    ${PROJECT_SOURCE_DIR}/resources/examples/*)
# The pictures are apart, so that a change to a page compiles little.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*)
set(pictures ${pages})
list(FILTER pages INCLUDE REGEX "\\.(md|h|cpp|sand|xml)$")
list(FILTER pictures INCLUDE REGEX "\\.png$")
qt_add_resources(sandtable-widgets pages PREFIX / BASE .. FILES ${pages})
qt_add_resources(sandtable-widgets pictures PREFIX / BASE .. FILES ${pictures})
if(resources)
    qt_add_resources(sandtable-widgets resources PREFIX / BASE ../resources FILES ${resources})
endif()
