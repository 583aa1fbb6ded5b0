find_package(nlohmann_json REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET GLOBAL tomlplusplus)
find_library(CSV_LIBRARY csv REQUIRED)

kinelab_layer(io PUBLIC kinelab_study nlohmann_json::nlohmann_json PRIVATE PkgConfig::tomlplusplus ${CSV_LIBRARY})
