# A layer of the window. All share one precompiled header, which needs the same flags and libraries for each.
function(kinelab_ui_layer folder)
    kinelab_layer(${folder} ${ARGN})
    string(MAKE_C_IDENTIFIER "kinelab_${folder}" target)
    target_link_libraries(${target} PUBLIC kinelab_qt)
    target_precompile_headers(${target} REUSE_FROM kinelab_qt)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp"
                                PROPERTIES UNITY_GROUP "${group}")
endfunction()

# Qt's widgets, and the files that are compiled into the program.
add_library(kinelab_qt STATIC)
target_compile_definitions(kinelab_qt PUBLIC QT_NO_KEYWORDS KINELAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(kinelab_qt PUBLIC Qt6::Widgets Qt6::DBus Eigen3::Eigen fmt::fmt)
target_precompile_headers(kinelab_qt PRIVATE <QtWidgets> <Eigen/Core> <filesystem> <stop_token> <thread> <span>)
set_target_properties(kinelab_qt PROPERTIES DISABLE_PRECOMPILE_HEADERS ${KINELAB_LINT})
file(CONFIGURE OUTPUT qt.cpp CONTENT "// The precompiled header needs a source.\n")
target_sources(kinelab_qt PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/qt.cpp")

file(GLOB resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/*/*")
qt_add_resources(kinelab_qt resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})
# The manual is also the help.
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*/*.md"
                                   "${PROJECT_SOURCE_DIR}/docs/*/*.toml" "${PROJECT_SOURCE_DIR}/docs/images/*.png")
qt_add_resources(kinelab_qt manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

# Each translations/CODE.ts is compiled in as a language.
find_program(LRELEASE lrelease HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" NO_DEFAULT_PATH REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
foreach(translation IN LISTS translations)
    get_filename_component(code "${translation}" NAME_WE)
    list(APPEND languages "${CMAKE_CURRENT_BINARY_DIR}/${code}.qm")
    add_custom_command(OUTPUT ${code}.qm COMMAND "${LRELEASE}" -silent -nounfinished "${translation}" -qm ${code}.qm
                       DEPENDS "${translation}" VERBATIM)
endforeach()
qt_add_resources(kinelab_qt languages PREFIX /languages BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${languages})

kinelab_ui_layer(ui/style USES core/model PRIVATE Qt6::Svg)
kinelab_ui_layer(ui/widgets USES ui/style core/jobs)
kinelab_ui_layer(ui/lab USES ui/widgets core/files/experiment core/files/results)
kinelab_ui_layer(ui/views USES ui/lab PRIVATE Qt6::3DCore Qt6::3DRender)
kinelab_ui_layer(ui/charts USES ui/views PRIVATE Qt6::Charts)
kinelab_ui_layer(ui/forms USES ui/views)
kinelab_ui_layer(ui/export USES ui/charts PRIVATE Qt6::Svg)

kinelab_ui_layer(ui/studies/figures USES ui/charts)
kinelab_ui_layer(ui/studies/sweep USES ui/studies/figures ui/forms ui/export)
kinelab_ui_layer(ui/studies/search USES ui/forms)
kinelab_ui_layer(ui/studies/scatter USES ui/forms ui/export)
kinelab_ui_layer(ui/studies USES ui/studies/sweep ui/studies/search ui/studies/scatter)

kinelab_ui_layer(ui/measurements/import USES ui/charts)
kinelab_ui_layer(ui/measurements/fit USES ui/export)
kinelab_ui_layer(ui/measurements USES ui/measurements/import ui/measurements/fit)

kinelab_ui_layer(ui/editor/state USES ui/lab core/editing)
kinelab_ui_layer(ui/editor/board USES ui/editor/state ui/views)
kinelab_ui_layer(ui/editor/properties USES ui/editor/state ui/forms)
kinelab_ui_layer(ui/editor USES ui/editor/board ui/editor/properties)

kinelab_ui_layer(ui/formulas USES ui/charts ui/forms core/editing)
kinelab_ui_layer(ui/instruments USES ui/charts ui/forms)
kinelab_ui_layer(ui/report USES ui/export PRIVATE Qt6::PrintSupport)

kinelab_ui_layer(ui/lesson USES ui/views)

kinelab_ui_layer(ui/window USES ui/lesson ui/studies ui/measurements ui/formulas ui/instruments ui/report ui/editor)
