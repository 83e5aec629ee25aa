# Sourced by the run scripts: the Debian packages that each job needs, and how to get them.
# shellcheck shell=bash disable=SC2034

build_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev libboost-serialization-dev
  nlohmann-json3-dev libarchive-dev libxxhash-dev libedit-dev zlib1g-dev libutf8proc-dev libcsv-dev
  libmicrohttpd-dev libsqlite3-dev gettext)
test_packages=(catch2 make python3 lowdown qemu-user grhino parallel dpkg-dev file faketime)
# Ubuntu has Chromium only as a snap. Without it the tests of pages are skipped, or fail in CI.
if grep -qs '^ID=debian' /etc/os-release; then test_packages+=(chromium chromium-driver); fi
web_packages=(dpkg-dev make tcl xz-utils)
arm_packages=(g++-aarch64-linux-gnu qemu-user)
lint_packages=(git clang-format clang-tidy shellcheck flake8 mypy procps)
command -v npx >/dev/null || lint_packages+=(npm)

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Installs those of the named packages that are missing, and says so on standard error.
# Without Debian's tools it does nothing, and CMake names whatever is missing.
install_missing() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    # Catch2 3 is packaged under another name.
    [[ $package == catch2 ]] && is_installed libcatch2-dev && continue
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root. Run as root: apt-get install ${missing[*]}" >&2
      return 2
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  if [[ " ${missing[*]} " == *" catch2 "* && -n $(apt-cache search --names-only '^libcatch2-dev$') ]]; then
    missing=("${missing[@]/#catch2/libcatch2-dev}")
  fi
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Configures the build folder $1 from the source folder $2, with any further CMake arguments.
configure() {
  local build=$1 source=$2 generator=()
  shift 2
  if [[ ! -f $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
  cmake -S "$source" -B "$build" "${generator[@]}" "$@" </dev/null >&2
}
