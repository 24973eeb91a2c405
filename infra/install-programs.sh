#!/bin/sh
# Installs any of postgres, redis and chromium with apt, as root, and starts no system service.
set -eu
export DEBIAN_FRONTEND=noninteractive PATH="$PATH:/usr/sbin:/sbin"

scratch=$(mktemp -d)
policy=/usr/sbin/policy-rc.d
no_cluster=/etc/postgresql-common/createcluster.d/trawl.conf
trap 'rm -rf "$scratch" "$no_cluster" ${own_policy:+"$policy"}' EXIT
trap 'exit 1' INT TERM HUP

if [ ! -e "$policy" ]; then
  own_policy=yes
  printf '#!/bin/sh\nexit 101\n' >"$policy"
  chmod 755 "$policy"
fi

install_packages() {
  apt-get -qq -o DPkg::Use-Pty=0 -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "$@"
}

# One unreachable apt source fails the update, but the install may still succeed.
apt-get -qq update || true

for program in "$@"; do
  case $program in
    postgres)
      mkdir -p "$(dirname "$no_cluster")"
      echo 'create_main_cluster = false' >"$no_cluster"
      install_packages postgresql
      ;;
    redis)
      install_packages redis-server
      update-rc.d redis-server disable || true
      ;;
    chromium)
      if apt-cache show chromium-headless-shell >/dev/null 2>&1; then
        install_packages chromium-headless-shell
      else
        # Ubuntu ships Chromium only as a snap. The Chrome package includes the AppArmor profile that the sandbox
        # requires.
        package=google-chrome-stable_current_$(dpkg --print-architecture).deb
        /usr/lib/apt/apt-helper download-file "https://dl.google.com/linux/direct/$package" "$scratch/$package"
        install_packages "$scratch/$package"
      fi
      ;;
    *)
      echo "Unknown program: $program" >&2
      exit 2
      ;;
  esac
done
