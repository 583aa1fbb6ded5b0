set(data "${CMAKE_INSTALL_DATADIR}")
set(id org.kinelab.Kinelab)

# Installs a file of the build folder compressed, as Debian wants man pages and changelogs.
function(kinelab_install_compressed name destination)
    add_custom_command(OUTPUT ${name}.gz COMMAND gzip -9 --no-name --keep --force ${name}
                       DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}" VERBATIM)
    add_custom_target(compressed-${name} ALL DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
    add_dependencies(installed-files compressed-${name})
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz" DESTINATION "${destination}" ${ARGN})
endfunction()

# A program, with its man page and its completion.
function(kinelab_install_program program)
    set(man "${CMAKE_CURRENT_SOURCE_DIR}/man")
    add_custom_command(OUTPUT ${program}.1
                       COMMAND "${man}/make_page.sh" $<TARGET_FILE:${program}> "${man}/${program}.1.in" ${program}.1
                       DEPENDS ${program} "${man}/make_page.sh" "${man}/${program}.1.in" VERBATIM)
    kinelab_install_compressed(${program}.1 "${CMAKE_INSTALL_MANDIR}/man1")
    install(TARGETS ${program})
    install(FILES completion.bash DESTINATION "${data}/bash-completion/completions" RENAME ${program})
endfunction()

# All that `cmake --install` needs, without the tests.
add_custom_target(installed-files)

kinelab_install_program(kinelab-cli)
install(DIRECTORY ../resources/examples ../resources/machines ../resources/measurements DESTINATION "${data}/kinelab")
install(DIRECTORY ../docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES ../README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES debian/copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}")
# Debian has one copy of the GPL for all packages, so the package leaves this component out.
install(FILES ../LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" COMPONENT license)

if(KINELAB_WINDOW)
    kinelab_install_program(kinelab)
    install(FILES ${id}.desktop DESTINATION "${data}/applications")
    install(FILES ${id}.xml DESTINATION "${data}/mime/packages")
    install(FILES ${id}.metainfo.xml DESTINATION "${data}/metainfo")
    install(FILES ../resources/icons/kinelab.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
    foreach(side 48 64 128 256)
        install(FILES icons/${side}.png DESTINATION "${data}/icons/hicolor/${side}x${side}/apps" RENAME kinelab.png)
    endforeach()
    include(debian/Package.cmake)
endif()
