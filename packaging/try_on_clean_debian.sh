#!/usr/bin/env bash
# Proves the set-up in minimal Debian 12 and 13 roots, which show what a used machine hides: a package that nothing installs.
# It needs root and some 10 GB under $TMPDIR, and is run by `./dev clean-debian`.
#
#   package   the package alone, without what it recommends; then with ffmpeg
#   archive   the archive, with nothing installed; then with a graphics driver and ffmpeg
#   source    a clone of the last commit, the README's two commands, and `cmake --install` with the clone removed
#
# A part is given with its release, as in source-13.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
package=$1
archive=$2
shift 2
(($#)) || set -- package-12 archive-12 archive-13 source-12 source-13
scratch=$(mktemp -d)
root=$scratch/root
trap 'rm -rf --one-file-system "$scratch"' EXIT

# inside USER COMMAND: the mounts live in a namespace of their own, and end with the command.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount sh -ec '
        for folder in /proc /sys /dev; do mount --rbind $folder "$0$folder"; done
        exec chroot "$0" env -i DISPLAY="$DISPLAY" su --login --whitelist-environment=DISPLAY "$1" -c "set -e; $2"' \
        "$root" "$1" "$2"
}

install() {
    inside root "DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $* >/dev/null"
}

# new_root RELEASE
new_root() {
    local -A names=([12]=bookworm [13]=trixie)
    local minimal=$scratch/$1
    if [[ ! -d $minimal ]]; then
        debootstrap --variant=minbase "${names[$1]}" "$minimal" >/dev/null
        # The roots reach the mirror as this machine does.
        apt-config dump Acquire | grep -Ei 'proxy|Check-' >"$minimal/etc/apt/apt.conf.d/50host" || true
        cp /etc/hosts "$minimal/etc/"
    fi
    rm -rf --one-file-system "$root"
    cp -a "$minimal" "$root"
    cp "$checkout/tests/installed/use.sh" "$root/usr/local/bin/"
    inside root 'apt-get update -qq; useradd --create-home --shell /bin/bash student'
}

try_package() {
    cp "$package" "$root/kinelab.deb"
    install /kinelab.deb
    inside student 'DISPLAY= use.sh; use.sh'
    install ffmpeg
    inside student use.sh
}

try_archive() {
    cp "$archive" "$root/kinelab.tar.gz"
    inside student 'mkdir stick; tar -C stick --strip-components=1 -xf /kinelab.tar.gz'
    # shellcheck disable=SC2016
    local use='PATH=~/stick/bin:$PATH use.sh'
    inside student "DISPLAY= $use"
    install libglx-mesa0 libgl1-mesa-dri xkb-data fontconfig-config ffmpeg
    inside student "$use"
}

try_source() {
    install git sudo
    echo 'student ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/student"
    git clone --quiet --bare --no-hardlinks "$checkout" "$root/home/student/kinelab.git"
    inside root 'chown -R student /home/student'
    inside student 'git clone --quiet file:///home/student/kinelab.git'
    inside student 'cd kinelab; ./dev run gyrotower --screenshot /tmp/window.png --view 3d; test -s /tmp/window.png'
    inside student 'cd kinelab; cmake --install build --prefix ~/installed >/dev/null'
    # shellcheck disable=SC2016
    inside student 'mv kinelab elsewhere; PATH=~/installed/bin:$PATH use.sh; mv elsewhere kinelab'
    inside student 'cd kinelab; unset DISPLAY; ./dev test'
}

for part; do
    new_root "${part#*-}"
    "try_${part%-*}"
    echo "The ${part%-*} works on a minimal Debian ${part#*-}."
done
