#!/bin/sh
# Packs what `make install` installs as weald_VERSION_ARCHITECTURE.deb.
#   pack-deb.sh CMAKE_BUILD_FOLDER OUTPUT_FOLDER
# $DEBFULLNAME and $DEBEMAIL name the package's maintainer, as for Debian's own tools.
set -eu
umask 022

build=$1
output=$2
work=$output/deb
root=$work/debian/weald
docs=$root/usr/share/doc/weald

rm -rf "$work"
DESTDIR=$root cmake --install "$build" --prefix /usr --strip >/dev/null
strip --strip-debug --enable-deterministic-archives --remove-section=.comment "$root"/usr/lib/*.a

# Debian's policy fixes these names and their compression.
cat "$docs/LICENSE" "$docs/NOTICE" >"$docs/copyright"
gzip -9n <"$docs/CHANGELOG.md" >"$docs/changelog.gz"
gzip -9n "$root/usr/share/man/man1/weald.1"
mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"

# dpkg-shlibdeps runs only in a source tree, which it knows by debian/control.
mkdir "$root/DEBIAN"
touch "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O debian/weald/usr/bin/weald)
version=$("$root/usr/bin/weald" --version)

# dpkg-shlibdeps does not see what is loaded at run time: GL, and Mesa as the driver of last resort.
cat >"$root/DEBIAN/control" <<END
Package: weald
Version: ${version#weald }
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-The Weald authors}${DEBEMAIL:+ <$DEBEMAIL>}
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, libegl1, libgles2, libegl-mesa0, libgl1-mesa-dri
Recommends: xdg-utils, $(dpkg-query -W -f='${Depends}' libgdal-dev | grep -o 'libgdal[0-9][0-9a-z]*' | head -n 1 | grep . || echo gdal-bin)
Suggests: ffmpeg, libegl-dev, libgles-dev, zlib1g-dev, libturbojpeg0-dev
Section: graphics
Priority: optional
Description: procedural forest engine
 Weald grows trees, grass and land from a few lines of JSON. Walk through the
 result in a window or a web page, or export it to a game engine as glTF.
 .
 This package holds the program, its editor, and the C library.
END
(cd "$root" && find usr -type f -exec md5sum {} +) >"$root/DEBIAN/md5sums"
dpkg-deb --root-owner-group -z1 --build "$root" "$output"
