# Adds every source under the given folders to a target, so that a new file or scenario needs no line here.
# For the lint, each folder becomes one translation unit: clang-tidy spends its time in library headers, and then
# reads them once a folder. Names in unnamed namespaces must therefore differ within a folder.
function(kinelab_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            get_filename_component(parent "${source}" DIRECTORY)
            file(RELATIVE_PATH parent "${PROJECT_SOURCE_DIR}" "${parent}")
            string(MAKE_C_IDENTIFIER "${parent}" group)
            set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
        endforeach()
    endforeach()
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    if(KINELAB_LINT)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP DISABLE_PRECOMPILE_HEADERS ON)
    endif()
endfunction()

# One layer of core: the folder of that name, and the layers and libraries that it may use.
function(kinelab_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 uses "" "" "PUBLIC;PRIVATE")
    add_library(kinelab_${name} STATIC)
    kinelab_sources(kinelab_${name} "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(kinelab_${name} PUBLIC ${uses_PUBLIC} PRIVATE ${uses_PRIVATE})
endfunction()
