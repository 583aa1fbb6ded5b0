# Adds the sources that lie directly in the given folders to a target, so that a new file needs no line here.
#
# Each folder is compiled as one unit, which reads the libraries' headers once. Names in unnamed namespaces must
# therefore differ within a folder. The files of KINELAB_COMPILE_APART are left out of their folder's unit, so that
# editing one of them again compiles that file alone.
function(kinelab_sources target)
    foreach(folder IN LISTS ARGN)
        get_filename_component(folder "${folder}" ABSOLUTE)
        file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${folder}")
        string(MAKE_C_IDENTIFIER "${path}" group)
        file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${source}")
            set_property(GLOBAL APPEND PROPERTY KINELAB_SOURCES "${name}")
            if(NOT name IN_LIST KINELAB_COMPILE_APART)
                set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
            endif()
        endforeach()
    endforeach()
    set_property(GLOBAL APPEND PROPERTY KINELAB_TARGETS ${target})
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${KINELAB_UNITY} UNITY_BUILD_MODE GROUP
                                               DISABLE_PRECOMPILE_HEADERS ${KINELAB_LINT})
endfunction()

# kinelab_layer(FOLDER [USES folders...] [PUBLIC libraries...] [PRIVATE libraries...])
#
# Makes a folder, such as core/study/fit, the library kinelab_core_study_fit. Its files may include only its own
# headers, those of the layers that it USES, and those that these may include; the build fails otherwise. A layer can
# use only layers that stand before it, so there is no circle.
function(kinelab_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PUBLIC;PRIVATE")
    string(MAKE_C_IDENTIFIER "kinelab_${folder}" target)
    set(allowed ${folder})
    foreach(used IN LISTS layer_USES)
        string(MAKE_C_IDENTIFIER "kinelab_${used}" lower)
        if(NOT TARGET ${lower})
            message(FATAL_ERROR "${folder} uses ${used}, which is not a layer before it")
        endif()
        get_target_property(inherited ${lower} KINELAB_MAY_INCLUDE)
        list(APPEND allowed ${inherited})
        list(APPEND layer_PUBLIC ${lower})
    endforeach()
    list(REMOVE_DUPLICATES allowed)

    add_library(${target} STATIC)
    kinelab_sources(${target} "${PROJECT_SOURCE_DIR}/${folder}")
    target_link_libraries(${target} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    set_target_properties(${target} PROPERTIES KINELAB_MAY_INCLUDE "${allowed}")

    add_custom_command(TARGET ${target} PRE_LINK
                       COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DLAYER=${folder}"
                               "-DALLOWED=${allowed}" -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayer.cmake" VERBATIM)
endfunction()

# Compiles the files of resources/machines into a target, in the order of order.txt there.
function(kinelab_embed_machines target)
    set(folder "${PROJECT_SOURCE_DIR}/resources/machines")
    file(STRINGS "${folder}/order.txt" names)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/order.txt")
    foreach(name IN LISTS names)
        file(READ "${folder}/${name}.toml" text)
        string(APPEND machines "{\"${name}\", R\"toml(${text})toml\"},\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${name}.toml")
    endforeach()
    file(CONFIGURE OUTPUT machines.inc CONTENT "@machines@" @ONLY)
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()
