# The Debian package. Whoever hands it out should put their own address here: the default's domain does not exist.
set(KINELAB_MAINTAINER "Kinelab developers <developers@kinelab.invalid>" CACHE STRING "The package's maintainer")

# Debian asks every package for a changelog. Its one entry is dated as the release in the AppStream data.
set(metainfo "${CMAKE_CURRENT_SOURCE_DIR}/${id}.metainfo.xml")
set(packages "${CMAKE_CURRENT_SOURCE_DIR}/packages.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${metainfo}" "${packages}")
file(READ "${metainfo}" text)
if(NOT text MATCHES "<release version=\"${PROJECT_VERSION}\" date=\"([0-9-]+)\"")
    message(FATAL_ERROR "${metainfo} has no release ${PROJECT_VERSION}")
endif()
execute_process(COMMAND date --utc --rfc-email --date=${CMAKE_MATCH_1} OUTPUT_VARIABLE date
                OUTPUT_STRIP_TRAILING_WHITESPACE)
file(CONFIGURE OUTPUT changelog CONTENT
     "kinelab (${PROJECT_VERSION}) stable; urgency=medium\n\n  * Release ${PROJECT_VERSION}.\n\n -- ${KINELAB_MAINTAINER}  ${date}\n")
kinelab_install_compressed(changelog "${CMAKE_INSTALL_DOCDIR}")

# dpkg-shlibdeps finds the linked libraries. What is loaded while running is the group `run`, and `ffmpeg` is optional.
file(STRINGS "${packages}" loaded REGEX "^run ")
list(TRANSFORM loaded REPLACE "^run " "")
string(REGEX REPLACE "[ ;]" ", " CPACK_DEBIAN_PACKAGE_DEPENDS "${loaded}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kinelab)
set(CPACK_PACKAGE_CONTACT "${KINELAB_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop laboratory for mechanics")
set(CPACK_PACKAGE_DESCRIPTION
    "Kinelab simulates a tower of gyroscopes, a floating-arm trebuchet, a falling
slinky and a square on a spring, in 3D and 2D beside live charts. It estimates
how far a run can be trusted, sweeps and optimizes parameters, fits a model to
measurements, and exports figures, movies and CSV.

This package has the window, the command-line program, worksheets and examples.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};Unspecified;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
include(CPack)
