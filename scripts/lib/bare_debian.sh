#!/usr/bin/env bash
# Usage, as root in an empty folder: bare_debian.sh SUITE CHECKOUT CACHE [MICROMAMBA]
#
# Makes a bare Debian with debootstrap. In it a user with sudo clones the checkout and runs scripts/run and scripts/test.
# The .deb that the tests made must then install and serve in a second bare system.
# The first scripts/run starts from nothing. Only the tests use the compiler's cache in CACHE.
set -euo pipefail

suite=$1 checkout=$2 compiler_cache=$3 micromamba=${4:-}
clone=/srv/comarca
certificates=/etc/ssl/certs/ca-certificates.crt

# inside SYSTEM USER COMMAND... Its mounts and processes end with the command.
inside() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child bash -ec '
        mount --bind "$1" "$1"
        mount --bind "$0" "$1/var/cache/compiler"
        mount -t proc proc "$1/proc"
        mount --rbind /dev "$1/dev"
        mount --rbind /sys "$1/sys"
        chroot "$@"' "$compiler_cache" "$1" \
        /usr/bin/env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin runuser --user "$2" -- \
        env --chdir $clone SSL_CERT_FILE=$certificates NODE_EXTRA_CA_CERTS=$certificates DEBIAN_FRONTEND=noninteractive "${@:3}"
}

make_systems() {
    debootstrap --variant=minbase --include=sudo "$suite" builder >debootstrap.log || {
        cat debootstrap.log
        return 1
    }
    # A network that inspects HTTPS has an authority of its own, which ca-certificates takes up when it is installed.
    mkdir -p builder/usr/local/share/ca-certificates builder/var/cache/compiler
    cp -r /usr/local/share/ca-certificates builder/usr/local/share
    printf '127.0.0.1 localhost %s\n' "$HOSTNAME" >builder/etc/hosts
    git -c safe.directory='*' clone --quiet "file://$checkout" "builder$clone"
    cp -a builder server

    if [[ -n $micromamba ]]; then cp "$micromamba" builder/usr/local/bin/micromamba; fi
    echo 'host ALL=(ALL) NOPASSWD: ALL' >builder/etc/sudoers.d/host
    inside builder root useradd --create-home host
    inside builder root chown -R host: $clone /var/cache/compiler
}

trap 'rm -rf --one-file-system builder server' EXIT
mkdir -p "$compiler_cache"
make_systems

started=$SECONDS
inside builder host scripts/run --version
echo "==> The first scripts/run on $suite took $((SECONDS - started)) s on $(nproc) cores"
inside builder host CCACHE_DIR=/var/cache/compiler scripts/test

cp "builder$clone"/build/packages/comarca_*.deb server/tmp/comarca.deb
inside server root apt-get install --quiet --yes --no-install-recommends /tmp/comarca.deb curl
inside server nobody bash -c 'source tests/package/common.sh /nowhere && serves_demo /usr/bin/comarca'
inside server root apt-get purge --quiet --yes comarca
