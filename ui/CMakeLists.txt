add_library(kinelab_ui STATIC)
kinelab_sources(kinelab_ui "${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(kinelab_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(kinelab_ui PUBLIC QT_NO_KEYWORDS KINELAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(kinelab_ui PUBLIC kinelab_io kinelab_run Qt6::Widgets Qt6::DBus
                                 PRIVATE Qt6::Charts Qt6::Svg Qt6::3DCore Qt6::3DRender)
target_precompile_headers(kinelab_ui PRIVATE <QtWidgets> <Eigen/Core> <filesystem> <stop_token> <thread> <span>)

file(GLOB resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/*/*")
qt_add_resources(kinelab_ui resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})
# The manual is also the help.
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*/*.md"
                                   "${PROJECT_SOURCE_DIR}/docs/*/*.toml" "${PROJECT_SOURCE_DIR}/docs/images/*.png")
qt_add_resources(kinelab_ui manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
