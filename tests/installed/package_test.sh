#!/usr/bin/env bash
# package_test.sh BUILD: makes the Debian package, in which lintian must find no error.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cpack --config "$1/CPackConfig.cmake" -B "$scratch"
dpkg-deb --field "$scratch"/*.deb Depends | grep 'libqt6svg6.*' | grep libgl1-mesa-dri
lintian --allow-root --fail-on error "$scratch"/*.deb
