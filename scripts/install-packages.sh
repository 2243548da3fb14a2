#!/bin/sh
# Installs what is missing from the named groups of packages, on Debian and Ubuntu.
# Elsewhere it prints the list, and lets the build go on.
#   install-packages.sh build window models gis node web deb test end-to-end browsers importers lint
set -eu

# "package:command" is not needed where the command is already there from some other source.
packages_of() {
    case $1 in
    build)
        echo gcc:cc libc6-dev make:make cmake:cmake ninja-build:ninja \
            libcglm-dev libstb-dev libjsmn-dev libmeshoptimizer-dev zlib1g-dev libturbojpeg0-dev \
            libegl-dev libgles-dev libegl-mesa0 libgl1-mesa-dri
        ;;
    window) echo libsdl2-dev ;;
    models) echo libassimp-dev ;;
    gis) echo libgdal-dev libtinyexr-dev ;;
    node) echo nodejs:node npm:npm ca-certificates ;;
    web) echo emscripten:emcc xz-utils:xz ;;
    deb) echo dpkg-dev binutils ;;
    test) echo libcmocka-dev clang:clang libclang-rt-dev ;;
    end-to-end) echo ffmpeg:ffmpeg gdal-bin:gdal_translate clang:clang++ git:git pkgconf:pkg-config groff-base:groff parallel unzip:unzip xvfb:Xvfb xdotool:xdotool glslang-tools:glslangValidator "chromium:${CHROMIUM:-chromium}" ;;
    browsers) echo firefox-esr webkit2gtk-driver xvfb:Xvfb xauth:xauth ;;
    importers) echo debootstrap:debootstrap util-linux:unshare ;;
    bench) echo "chromium:${CHROMIUM:-chromium}" ;;
    gallery) echo imagemagick:montage fonts-dejavu-core "chromium:${CHROMIUM:-chromium}" ;;
    lint) echo clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck ;;
    *)
        echo "There is no group of packages called $1." >&2
        exit 2
        ;;
    esac
}

has() {
    command -v "$1" >/dev/null
}

is_installed() {
    case $1 in
    *:*) has "${1#*:}" ;;
    *) has dpkg-query && [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null | head -n 1)" = installed ] ;;
    esac
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    else
        sudo "$@"
    fi
}

missing=
for group; do
    packages=$(packages_of "$group")
    for package in $packages; do
        is_installed "$package" || missing="$missing ${package%%:*}"
    done
done

if [ -z "$missing" ]; then
    exit 0
elif ! has apt-get; then
    echo "Weald needs your system's versions of these Debian packages:$missing" >&2
elif [ "$(id -u)" != 0 ] && ! has sudo; then
    echo "Weald needs some packages. Run this as root: apt-get install$missing" >&2
    exit 1
else
    echo "Installing:$missing" >&2
    as_root apt-get update -qq
    # shellcheck disable=SC2086 # one word for each package
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
fi
