# clang-tidy spends most of its time on the libraries' headers, once for each unit that it reads. So it reads the
# sources in a few large units, which are written to lint/NAME.cpp. Within one, the names in unnamed namespaces must
# differ. A source belongs to the first unit whose pattern it matches.
set(units
    cli "^app/(cli|shared)/"
    editor "^ui/editor/"
    window "^(ui|app/gui)/"
    core "^core/"
    window_tests "^tests/(window|desktop|ui)/"
    benchmarks "^tests/benchmarks/"
    write_fault "^tests/write_fault/"
    core_tests "^tests/")

get_property(sources GLOBAL PROPERTY KINELAB_SOURCES)
get_property(targets GLOBAL PROPERTY KINELAB_TARGETS)
list(FILTER sources INCLUDE REGEX "\\.cpp$")
list(REMOVE_DUPLICATES sources)
add_library(lint OBJECT EXCLUDE_FROM_ALL)
while(units)
    list(POP_FRONT units name pattern)
    set(text "")
    foreach(source IN LISTS sources)
        string(MAKE_C_IDENTIFIER "${source}" own)
        if(source MATCHES "${pattern}.*/main.cpp$")
            string(REPLACE "_" "" own "${own}")
            string(APPEND text "#define main ${own}\n#include \"${source}\"\n#undef main\n")
        elseif(source MATCHES "${pattern}")
            string(APPEND text "#include \"${source}\"\n")
        endif()
    endforeach()
    list(FILTER sources EXCLUDE REGEX "${pattern}")
    file(CONFIGURE OUTPUT lint/${name}.cpp CONTENT "@text@" @ONLY)
    target_sources(lint PRIVATE "${PROJECT_BINARY_DIR}/lint/${name}.cpp")
endwhile()

foreach(target IN LISTS targets)
    set(folders "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
    target_include_directories(lint SYSTEM PRIVATE "$<FILTER:${folders},EXCLUDE,^${PROJECT_SOURCE_DIR}>")
    target_include_directories(lint PRIVATE "$<FILTER:${folders},INCLUDE,^${PROJECT_SOURCE_DIR}>")
    target_compile_definitions(lint PRIVATE "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
endforeach()
