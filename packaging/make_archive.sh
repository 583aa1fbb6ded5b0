#!/usr/bin/env bash
# make_archive.sh BUILD FOLDER: writes FOLDER/kinelab-VERSION-ARCH.tar.gz, which runs from wherever it is unpacked, on
# the Debian that made it and on later ones.
#
# The programs look for a library in three places, in this order:
#   lib/kinelab            Qt and the numerical libraries, as they were built against
#   the system's folder    so that its graphics driver finds the libraries that it was built against
#   lib/kinelab/fallback   all the rest but the C and C++ runtimes, for a system that lacks one
set -euo pipefail

build=$(realpath "$1")
name=kinelab-$("$build/bin/kinelab-cli" --version | grep -o '[0-9.]*$')-$(uname -m)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
top=$scratch/$name
own=$top/lib/kinelab
system=/usr/lib/$(g++ -print-multiarch)
licenses=$top/share/doc/kinelab/licenses

cmake --install "$build" --prefix "$top" --strip >/dev/null
mkdir -p "$own/fallback" "$licenses"

# take FILE FOLDER
take() {
    mkdir -p "$2"
    cp -L "$1" "$2/"
    realpath "$1" >>"$scratch/taken"
}

for plugin in "$system"/qt6/plugins/{platforms/libq{xcb,offscreen,wayland-*}.so,{imageformats,platforminputcontexts,printsupport,renderers,xcbglintegrations,wayland-*-client,wayland-shell-integration}/*.so}; do
    take "$plugin" "$own/plugins/$(basename "$(dirname "$plugin")")"
done
for language in "$(dirname "$0")"/../translations/*.ts; do
    qts=/usr/share/qt6/translations/qtbase_$(basename "$language" .ts).qm
    [[ ! -f $qts ]] || take "$qts" "$top/share/kinelab/translations"
done
for font in /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf; do
    take "$font" "$top/share/kinelab/fonts"
done
printf '[Paths]\nPrefix=..\nPlugins=lib/kinelab/plugins\nTranslations=share/kinelab/translations\n' >"$top/bin/qt.conf"

ldd "$top"/bin/kinelab{,-cli} "$own"/plugins/*/*.so | awk '$2 == "=>" { print $3 }' | sort -u | while read -r library; do
    case ${library##*/} in
    libc.so* | libm.so* | libdl.so* | libpthread.so* | librt.so* | libresolv.so* | libstdc++.so* | libgcc_s.so*) ;;
    libQt6* | libsundials* | libhwy* | libtbb* | libnlopt* | libmuparser* | libfmt* | libtomlplusplus*) take "$library" "$own" ;;
    *) take "$library" "$own/fallback" ;;
    esac
done

# Unlike LD_LIBRARY_PATH, this holds for the programs alone, and not for the ffmpeg that they start. It covers their
# libraries and plugins too, once those have no path of their own.
find "$own" -name '*.so*' -exec patchelf --remove-rpath {} +
patchelf --force-rpath --set-rpath "\$ORIGIN/../lib/kinelab:$system:\$ORIGIN/../lib/kinelab/fallback" "$top"/bin/kinelab{,-cli}

# Debian 12 lists some files under /lib, where /usr/lib has them. The last packages are compiled in from their headers.
packages=$({
    sed 's|^/usr|*|' "$scratch/taken" | xargs -d '\n' dpkg-query --search | cut -d : -f 1
    printf '%s\n' libeigen3-dev nlohmann-json3-dev libcli11-dev libboost-dev
} | sort -u)
for package in $packages; do
    cp -L "/usr/share/doc/$package/copyright" "$licenses/$package.txt"
done
cp -rL /usr/share/common-licenses "$licenses/"
{
    echo "Each of these Debian packages has its terms in this folder. Its source is Debian's source package of this name and version."
    echo
    # shellcheck disable=SC2016,SC2086 # The fields are dpkg's, and the packages are words.
    dpkg-query --show --showformat='${Package}: ${source:Package} ${source:Version}\n' $packages
} >"$licenses/README"

tar -C "$scratch" --owner=0 --group=0 -czf "$2/$name.tar.gz" "$name"
echo "$2/$name.tar.gz"
