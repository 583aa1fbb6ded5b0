find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Tests spend their time in core, which stays optimized; their own code compiles three times as fast without.
add_library(kinelab_test_support STATIC)
kinelab_sources(kinelab_test_support support)
target_link_libraries(kinelab_test_support PUBLIC kinelab_core GTest::gmock nlohmann_json::nlohmann_json rapidcheck
                      PRIVATE PkgConfig::libzip)
target_compile_options(kinelab_test_support PUBLIC -O0)
target_compile_definitions(kinelab_test_support PRIVATE KINELAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                        KINELAB_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# The test program `NAME_tests`, from the folder of that name, linked with the given libraries.
function(kinelab_tests name)
    add_executable(${name}_tests)
    file(GLOB_RECURSE folders CONFIGURE_DEPENDS ${name}/*.cpp)
    list(TRANSFORM folders REPLACE "/[^/]*$" "")
    list(REMOVE_DUPLICATES folders)
    kinelab_sources(${name}_tests ${folders})
    target_link_libraries(${name}_tests PRIVATE kinelab_test_support GTest::gtest_main ${ARGN})
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300 LABELS ${name})
endfunction()

# The tests that need nothing but core. They run once more with assertions on.
add_custom_target(core-tests)
function(kinelab_core_tests name)
    kinelab_tests(${name} ${ARGN})
    add_dependencies(core-tests ${name}_tests)
endfunction()

kinelab_core_tests(base)
kinelab_core_tests(jobs)
kinelab_core_tests(model)
kinelab_core_tests(numerics kinelab_core_numerics)
kinelab_core_tests(scenarios kinelab_core_scenarios)
kinelab_core_tests(mechanisms kinelab_core_scenarios)
kinelab_core_tests(editing kinelab_core_scenarios kinelab_core_editing)
kinelab_core_tests(run)
kinelab_core_tests(tables kinelab_core_scenarios)
kinelab_core_tests(study kinelab_core_scenarios TBB::tbb)
kinelab_core_tests(files kinelab_core_scenarios)

add_test(NAME Layers.AnIncludeAgainstTheOrderFailsTheBuild
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -DLAYER=core/run "-DALLOWED=core/run;core/base"
                 -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayer.cmake")
set_tests_properties(Layers.AnIncludeAgainstTheOrderFailsTheBuild PROPERTIES
                     PASS_REGULAR_EXPRESSION "experiment.h includes core/model/scenario.h")

kinelab_tests(released kinelab_core_scenarios)
add_dependencies(released_tests installed-files)

kinelab_tests(end_to_end)
add_library(write_fault MODULE)
kinelab_sources(write_fault write_fault)
set_target_properties(write_fault PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
                                             COMPILE_OPTIONS "" LINK_OPTIONS "")
target_compile_definitions(end_to_end_tests PRIVATE KINELAB_WRITE_FAULT="$<TARGET_FILE:write_fault>")
add_dependencies(end_to_end_tests installed-files write_fault)

if(KINELAB_WINDOW)
    kinelab_tests(ui kinelab_ui_window kinelab_core_scenarios)

    add_library(kinelab_desktop STATIC)
    kinelab_sources(kinelab_desktop desktop)
    target_link_libraries(kinelab_desktop PUBLIC kinelab_ui_window kinelab_core_scenarios)
    target_compile_options(kinelab_desktop PRIVATE -O0)

    # Each test starts an X server of its own.
    kinelab_tests(window kinelab_desktop Qt6::Svg)
    target_precompile_headers(window_tests PRIVATE <QtWidgets> <Eigen/Core> <gmock/gmock.h> <filesystem> <future>)
    add_dependencies(window_tests kinelab kinelab-cli)

    if(NOT KINELAB_SANITIZE)
        foreach(way prefix package archive)
            add_test(NAME Installed.${way} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed/${way}_test.sh"
                                                   "${PROJECT_BINARY_DIR}")
            set_tests_properties(Installed.${way} PROPERTIES TIMEOUT 300 LABELS installed RESOURCE_LOCK manifest)
        endforeach()
    endif()
endif()
