# find_package(Sandtable COMPONENTS ...) gives the target Sandtable::NAME for each of runtime, plugin,
# scheduler and executor. Without components, it gives runtime and plugin.
include(CMakeFindDependencyMacro)

set(_sandtable_components ${Sandtable_FIND_COMPONENTS})
if(NOT _sandtable_components)
    set(_sandtable_components runtime plugin)
endif()
if("scheduler" IN_LIST _sandtable_components OR "executor" IN_LIST _sandtable_components)
    find_dependency(Threads)
endif()
if("executor" IN_LIST _sandtable_components)
    find_dependency(TBB)
endif()

foreach(_sandtable_component IN LISTS _sandtable_components)
    include(${CMAKE_CURRENT_LIST_DIR}/Sandtable-${_sandtable_component}-targets.cmake OPTIONAL)
    if(TARGET Sandtable::${_sandtable_component})
        set(Sandtable_${_sandtable_component}_FOUND TRUE)
    elseif(Sandtable_FIND_REQUIRED_${_sandtable_component} OR NOT Sandtable_FIND_COMPONENTS)
        set(Sandtable_FOUND FALSE)
        set(Sandtable_NOT_FOUND_MESSAGE
            "the component ${_sandtable_component} is not installed; expected runtime, plugin, scheduler or executor")
    endif()
endforeach()
unset(_sandtable_component)
unset(_sandtable_components)
