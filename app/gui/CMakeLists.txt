find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)

add_executable(kinelab)
kinelab_sources(kinelab "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(kinelab PRIVATE kinelab_ui_window kinelab_core_scenarios kinelab_app_shared CLI11::CLI11 PkgConfig::xcb)
