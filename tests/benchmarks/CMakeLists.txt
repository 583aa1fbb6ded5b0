# Each other folder here is one section of `./dev bench`: a program that prints its rows through report/.
add_library(kinelab_bench_report STATIC)
kinelab_sources(kinelab_bench_report report)
target_link_libraries(kinelab_bench_report PUBLIC kinelab_core_model)

# The program `bench_NAME`, from the folder of that name, linked with the given libraries.
function(kinelab_benchmark name)
    add_executable(bench_${name} EXCLUDE_FROM_ALL)
    kinelab_sources(bench_${name} ${name})
    target_link_libraries(bench_${name} PRIVATE kinelab_bench_report ${ARGN})
    set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benchmarks")
endfunction()

kinelab_benchmark(scenarios kinelab_core_scenarios kinelab_core_run)

kinelab_benchmark(kernel kinelab_core_scenarios kinelab_test_support)
add_dependencies(bench_kernel kinelab-cli)

kinelab_benchmark(studies kinelab_core_scenarios kinelab_test_support)
add_dependencies(bench_studies kinelab-cli)
target_compile_definitions(bench_studies PRIVATE KINELAB_EXAMPLES="${PROJECT_SOURCE_DIR}/resources/examples")

kinelab_benchmark(limits kinelab_test_support)
add_dependencies(bench_limits installed-files)

if(KINELAB_WINDOW)
    kinelab_benchmark(window kinelab_desktop)
    target_compile_definitions(bench_window PRIVATE KINELAB_PROGRAM="$<TARGET_FILE:kinelab>")
    add_dependencies(bench_window kinelab)
endif()

kinelab_benchmark(measurements kinelab_core_scenarios kinelab_core kinelab_test_support)
target_compile_definitions(bench_measurements PRIVATE KINELAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

kinelab_benchmark(mechanisms kinelab_core_scenarios kinelab_core kinelab_test_support)
find_package(PkgConfig REQUIRED)
pkg_check_modules(simbody IMPORTED_TARGET simbody)
if(simbody_FOUND)
    add_executable(simbody_peer EXCLUDE_FROM_ALL simbody/main.cpp)
    # Its headers are older than C++20.
    set_target_properties(simbody_peer PROPERTIES CXX_STANDARD 17)
    target_link_libraries(simbody_peer PRIVATE PkgConfig::simbody)
    add_dependencies(bench_mechanisms simbody_peer)
endif()
