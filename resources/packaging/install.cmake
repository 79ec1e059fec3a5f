# What `cmake --install` and CPack put where. The GDAL module is found relative to bin/ and lib/, so those
# names are fixed, and the whole prefix can be moved.
include(CMakePackageConfigHelpers)

set(packaging ${CMAKE_CURRENT_LIST_DIR})
set(generated ${PROJECT_BINARY_DIR}/packaging)
file(MAKE_DIRECTORY ${generated})
add_custom_target(sandtable-installed ALL)

# Installs a component of find_package(Sandtable), with its headers from runtime/sandtable.
function(sandtable_install_component component target)
    add_dependencies(sandtable-installed ${target})
    install(TARGETS ${target} EXPORT ${component} DESTINATION lib COMPONENT development)
    install(EXPORT ${component} NAMESPACE Sandtable:: FILE Sandtable-${component}-targets.cmake
        DESTINATION lib/cmake/Sandtable COMPONENT development)
    list(TRANSFORM ARGN PREPEND runtime/sandtable/)
    install(FILES ${ARGN} DESTINATION include/sandtable COMPONENT development)
endfunction()

# Makes FILE from what a program prints of itself, so that it cannot go stale.
function(sandtable_install_description program file destination component)
    add_custom_command(OUTPUT ${generated}/${file} VERBATIM DEPENDS ${program} ${packaging}/describe.cmake
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DOUTPUT=${generated}/${file}
                -DVERSION=${PROJECT_VERSION} -P ${packaging}/describe.cmake)
    add_custom_target(sandtable-describe-${file} DEPENDS ${generated}/${file})
    add_dependencies(sandtable-installed sandtable-describe-${file})
    install(FILES ${generated}/${file} DESTINATION ${destination} COMPONENT ${component})
endfunction()

sandtable_install_component(scheduler sandtable-scheduler scheduler.h)
sandtable_install_component(executor sandtable-graph executor.h)
install(DIRECTORY runtime/scheduler runtime/graph DESTINATION include/sandtable/parts COMPONENT development
    FILES_MATCHING PATTERN *.h)
write_basic_package_version_file(${generated}/SandtableConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${packaging}/SandtableConfig.cmake ${generated}/SandtableConfigVersion.cmake
    DESTINATION lib/cmake/Sandtable COMPONENT development)

if(SANDTABLE_RUNTIME)
    sandtable_install_component(plugin sandtable-plugin call.h registry.h plugin.h)
    sandtable_install_component(runtime sandtable-host simulation.h)
    install(DIRECTORY resources/examples DESTINATION share/sandtable COMPONENT manual)
endif()
if(SANDTABLE_GDAL)
    install(TARGETS sandtable-gdal DESTINATION lib/sandtable COMPONENT gdal)
endif()
install(DIRECTORY docs DESTINATION share/doc/sandtable COMPONENT manual)
install(FILES README.md CHANGELOG.md ${packaging}/copyright DESTINATION share/doc/sandtable COMPONENT manual)

if(SANDTABLE_CLI)
    install(TARGETS sandtable-cli DESTINATION bin COMPONENT cli)
    sandtable_install_description(sandtable-cli sandtable-cli.1.gz share/man/man1 cli)
    sandtable_install_description(sandtable-cli sandtable-cli.bash share/bash-completion/completions cli)
endif()

if(SANDTABLE_DESKTOP)
    install(TARGETS sandtable DESTINATION bin COMPONENT desktop)
    sandtable_install_description(sandtable sandtable.1.gz share/man/man1 desktop)
    sandtable_install_description(sandtable sandtable.bash share/bash-completion/completions desktop)
    install(FILES ${packaging}/sandtable.desktop DESTINATION share/applications COMPONENT desktop)
    install(FILES ${packaging}/sandtable.xml DESTINATION share/mime/packages COMPONENT desktop)
    install(FILES resources/icons/sandtable.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT desktop)
    # dpkg-shlibdeps cannot see what Qt loads at run time.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "qt6-qpa-plugins, libqt6svg6, qt6-translations-l10n, fonts-inter, fonts-jetbrains-mono, hicolor-icon-theme, shared-mime-info")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sandtable)
set(CPACK_PACKAGE_CONTACT "The Sandtable project")
set(CPACK_PACKAGE_DESCRIPTION "Author plans, Shady trees, behaviour trees and task graphs, run them, step
backwards, and ask why an entity did what it did. This package holds the
window, the command line, and the headers and libraries for hosts and plugins.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${packaging}/triggers)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, cmake, g++, libtbb-dev, qt6-wayland")
include(CPack)
