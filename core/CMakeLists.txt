find_package(Eigen3 3.4 REQUIRED NO_MODULE GLOBAL)
find_package(fmt REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
find_package(SUNDIALS REQUIRED GLOBAL)
find_package(hwy REQUIRED GLOBAL)
find_package(TBB REQUIRED GLOBAL)
find_package(NLopt REQUIRED GLOBAL)
find_package(muparser REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET GLOBAL tomlplusplus)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
find_package(pugixml REQUIRED GLOBAL)
find_package(Boost REQUIRED CONFIG GLOBAL)
find_library(CSV_LIBRARY csv REQUIRED)

kinelab_layer(core/base PUBLIC fmt::fmt)
kinelab_layer(core/system USES core/base PUBLIC Threads::Threads)
kinelab_layer(core/jobs USES core/base PUBLIC Threads::Threads)
kinelab_layer(core/formula USES core/base PRIVATE muparser::muparser)
kinelab_layer(core/model USES core/formula PUBLIC Eigen3::Eigen)
kinelab_layer(core/definition USES core/model)
# Each of these two holds its own copy of the serial vector and the dense solver.
kinelab_layer(core/numerics USES core/model PRIVATE SUNDIALS::arkode SUNDIALS::cvode)
kinelab_layer(core/mechanics USES core/model)

kinelab_layer(core/planar/algebra USES core/mechanics)
kinelab_layer(core/planar/layout USES core/planar/algebra)
kinelab_layer(core/planar/collision USES core/planar/layout)
kinelab_layer(core/planar/parts USES core/planar/collision)
kinelab_layer(core/planar/build USES core/planar/parts core/definition)
kinelab_layer(core/planar/run USES core/planar/build core/numerics)

# Their loops over small vectors gain a third from the further inlining.
foreach(layer algebra run)
    target_compile_options(kinelab_core_planar_${layer} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()

# Each folder here is a scenario, and needs no line of its own.
file(GLOB descriptions CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" scenarios/*/*.cpp)
list(TRANSFORM descriptions REPLACE "/[^/]*$" "" OUTPUT_VARIABLE scenarios)
list(REMOVE_DUPLICATES scenarios)
# Highway compiles this file once for each instruction set.
list(APPEND KINELAB_COMPILE_APART core/scenarios/gyrotower/kernels.cpp)
foreach(scenario IN LISTS scenarios)
    kinelab_layer(${scenario} USES core/numerics core/mechanics core/planar/run PRIVATE hwy::hwy)
endforeach()
kinelab_layer(core/scenarios USES ${scenarios})
kinelab_embed_machines(kinelab_core_scenarios)

kinelab_layer(core/run USES core/definition core/jobs core/system PRIVATE TBB::tbb)
kinelab_layer(core/tables/forms USES core/system PRIVATE PkgConfig::libzip pugixml::pugixml)
kinelab_layer(core/tables USES core/model core/tables/forms PRIVATE ${CSV_LIBRARY})

kinelab_layer(core/study/accuracy USES core/run PRIVATE TBB::tbb)
kinelab_layer(core/study/sweep USES core/run PRIVATE TBB::tbb)
kinelab_layer(core/study/scatter USES core/study/sweep PRIVATE Boost::headers)
kinelab_layer(core/study/search USES core/study/scatter core/study/accuracy PRIVATE TBB::tbb NLopt::nlopt Boost::headers)
kinelab_layer(core/study/fit USES core/run core/tables PRIVATE TBB::tbb)

kinelab_layer(core/study/signal USES core/study/fit)

kinelab_layer(core/files/toml USES core/model core/system PRIVATE PkgConfig::tomlplusplus)
kinelab_layer(core/files/experiment USES core/files/toml core/tables core/study/search core/study/signal)
kinelab_layer(core/files/results USES core/study/accuracy core/study/sweep core/study/search core/study/signal
              PUBLIC nlohmann_json::nlohmann_json)

kinelab_layer(core/editing USES core/planar/build core/files/experiment)

# All of core but the scenarios.
add_library(kinelab_core INTERFACE)
target_link_libraries(kinelab_core INTERFACE kinelab_core_files_experiment kinelab_core_files_results)
