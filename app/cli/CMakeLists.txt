find_package(CLI11 REQUIRED)

add_executable(kinelab-cli)
kinelab_sources(kinelab-cli "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(kinelab-cli PRIVATE kinelab_core kinelab_core_scenarios kinelab_app_shared CLI11::CLI11)
target_compile_definitions(kinelab-cli PRIVATE KINELAB_VERSION="${PROJECT_VERSION}")
