#!/bin/sh
# Runs a command where Godot 4, a current Blender and Xvfb are installed. Debian's stable release
# has neither, so the first use builds a root of Debian unstable, which takes 2 GB.
#   scripts/engines/run.sh godot --version
# It needs root. The command sees only the working directory and /tmp.
# WEALD_ENGINES_ROOT names the root, and WEALD_DEBIAN_MIRROR a mirror other than the system's.
set -eu
root=${WEALD_ENGINES_ROOT:-/var/cache/weald-engines}

if [ "$(id -u)" != 0 ]; then
    echo "Godot and Blender are installed and run in a root of their own, so run this as root." >&2
    exit 1
fi

system_mirror() {
    # shellcheck disable=SC2016 # apt fills this in
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1
}

install_engines() {
    "$(dirname "$0")/../install-packages.sh" importers
    apt-get update -qq
    mirror=${WEALD_DEBIAN_MIRROR:-$(system_mirror)}
    [ -e "$root/etc/debian_version" ] || debootstrap --variant=minbase unstable "$root" ${mirror:+"$mirror"}
    # The root reaches the mirror in the way that this system does.
    cp /etc/hosts /etc/resolv.conf "$root/etc"
    apt-config dump Acquire | sed -n '/Proxy\|Check-/p' >"$root/etc/apt/apt.conf.d/90weald"
    chroot "$root" apt-get update -qq
    DEBIAN_FRONTEND=noninteractive chroot "$root" apt-get install -y -qq --no-install-recommends \
        blender python3-numpy python3-cattr python3-requests \
        godot libegl1 libgl1 libgles2 libgl1-mesa-dri libvulkan1 mesa-vulkan-drivers \
        libxcursor1 libxi6 libxinerama1 libxkbcommon0 libxrandr2 xauth xvfb
}

for program in godot blender Xvfb; do
    [ -e "$root/usr/bin/$program" ] || install_engines >&2
done

# In a mount namespace of its own, so that nothing stays mounted afterwards.
if [ -z "${WEALD_IN_NAMESPACE:-}" ]; then
    WEALD_IN_NAMESPACE=1 exec unshare --mount "$0" "$@"
fi
for shared in /dev /proc /tmp "$PWD"; do
    mkdir -p "$root$shared"
    mount --rbind "$shared" "$root$shared"
done
exec chroot "$root" env -C "$PWD" "$@"
