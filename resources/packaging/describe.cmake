# Writes OUTPUT, the manual page (NAME.1.gz) or the bash completion (NAME.bash) of PROGRAM.
cmake_path(GET PROGRAM FILENAME name)
cmake_path(GET OUTPUT EXTENSION LAST_ONLY ending)

function(ask result)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en XDG_CONFIG_HOME=${OUTPUT}.none ${PROGRAM} ${ARGN}
        OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

if(name STREQUAL "sandtable-cli" AND ending STREQUAL ".bash")
    ask(text describe bash)
elseif(name STREQUAL "sandtable-cli")
    ask(text describe man)
elseif(ending STREQUAL ".bash")
    ask(help --help)
    string(REGEX MATCHALL "--[a-z-]+" options "${help}")
    list(JOIN options " " options)
    set(text "_sandtable() { [[ $2 == -* ]] && mapfile -t COMPREPLY < <(compgen -W '${options}' -- \"$2\"); }
complete -o default -F _sandtable sandtable\n")
else()
    # Qt prints the usage, the description, and then lists in two columns.
    ask(help --help)
    string(REPLACE "-" "\\-" help "${help}")
    string(REGEX REPLACE "\n    +" " " help "${help}")
    string(REGEX REPLACE "\n  ([^ ]+( [^ \n]+)*)  +" "\n.TP\n.B \\1\n" help "${help}")
    string(REGEX REPLACE "\n\n([A-Za-z]+):\n" "\n.SS \\1\n" help "${help}")
    string(REGEX REPLACE "^Usage: [^[]*([^\n]*)\n" ".B sandtable\n\\1\n.SH DESCRIPTION\n" help "${help}")
    set(text ".TH SANDTABLE 1 \"\" \"Sandtable ${VERSION}\"
.SH NAME
sandtable \\- edit, run and debug the behaviour of simulated entities
.SH SYNOPSIS
${help}.SH SEE ALSO
.BR sandtable\\-cli (1),
and the manual in /usr/share/doc/sandtable.\n")
endif()

if(ending STREQUAL ".gz")
    cmake_path(REMOVE_EXTENSION OUTPUT LAST_ONLY OUTPUT_VARIABLE plain)
    file(WRITE ${plain} "${text}")
    file(ARCHIVE_CREATE OUTPUT ${OUTPUT} PATHS ${plain} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
else()
    file(WRITE ${OUTPUT} "${text}")
endif()
