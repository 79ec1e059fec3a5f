# Fails if a file in FOLDER includes Qt, or a part of the project that is not in ALLOWED (a|b|c).
file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include (\"|<Q)")
    list(FILTER includes EXCLUDE REGEX "^#include \"(${ALLOWED})/")
    if(includes)
        message(FATAL_ERROR "${file}: ${includes}: this part may include only ${ALLOWED}")
    endif()
endforeach()
