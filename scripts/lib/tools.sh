# shellcheck shell=bash
# Finds the tools that a script needs, and installs the missing ones into the user's cache folder.
# Sourced by every script. It must run on the bash 3.2 of macOS.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
cache=${KNAVESACK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/knavesack}
conda_env=$cache/conda
wasm=wasm32-unknown-unknown
target=${CARGO_TARGET_DIR:-target}
conda_rust=1.96.0
leptosfmt=0.1.33
# One commit to each version of the stored format.
releases=(37b82f5 b2d8ae5)
# Unless this folder is somewhere on PATH, Cargo puts it first, and would mix rustup's Clippy with another Rust.
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

say() { printf '\n== %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# at_least VERSION MINIMUM
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)" = "$2" ]; }

# Prints the first version number that a program reports.
version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1; }

# recent PROGRAM MINIMUM
recent() {
  local version
  version=$(version_of "$1")
  [ -n "$version" ] && at_least "$version" "$2"
}

locked_version() { grep -A 1 -x "name = \"$1\"" Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p'; }

fetch_micromamba() {
  local platform
  case "$(uname -s) $(uname -m)" in
    'Linux x86_64') platform=linux-64 ;;
    'Linux aarch64') platform=linux-aarch64 ;;
    'Darwin x86_64') platform=osx-64 ;;
    'Darwin arm64') platform=osx-arm64 ;;
    *) return 1 ;;
  esac
  mkdir -p "$cache"
  curl -fsSL -o "$cache/micromamba.part" \
    "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform" &&
    chmod +x "$cache/micromamba.part" && mv "$cache/micromamba.part" "$cache/micromamba"
}

# conda_install FOLDER PACKAGE...
conda_install() {
  local folder=$1 installer verb=create
  shift
  say "Installing $* from conda-forge into $folder"
  installer=$(command -v micromamba || command -v mamba || command -v conda || echo "$cache/micromamba")
  [ -x "$installer" ] || fetch_micromamba || return 1
  [ ! -d "$folder/conda-meta" ] || verb=install
  "$installer" "$verb" --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
}

# need_program PROGRAM MINIMUM CONDA_PACKAGE: the one on PATH if it will do, or else conda-forge's.
need_program() {
  recent "$1" "$2" && return
  recent "$conda_env/bin/$1" "$2" || conda_install "$conda_env" "$3>=$2" || return 1
  # A folder of its own, so that the rest of the environment does not hide the user's tools.
  mkdir -p "$cache/links/$1"
  ln -sf "$conda_env/bin/$1" "$cache/links/$1/$1"
  [ "$1" != node ] || ln -sf "$conda_env/bin/npm" "$conda_env/bin/npx" "$cache/links/node/"
  PATH=$cache/links/$1:$PATH
}

# cargo_install CRATE VERSION PROGRAM. These run for seconds, so a quick build beats a fast program.
cargo_install() {
  local root=$cache/$3-$2 optimize=1
  [ -z "${CI:-}" ] || optimize=0
  # Before the install, or Cargo tells the user to add it.
  PATH=$root/bin:$PATH
  [ ! -x "$root/bin/$3" ] || return 0
  say "Building $3 $2 into $root (some minutes, once)"
  # Cargo's report on the future of the tool's own dependencies is for its makers.
  CARGO_FUTURE_INCOMPAT_REPORT_FREQUENCY=never CARGO_PROFILE_RELEASE_OPT_LEVEL=$optimize \
    cargo install "$1" --version "$2" --bin "$3" --root "$root"
}

has_leptosfmt() {
  PATH=$cache/leptosfmt-$leptosfmt/bin:$PATH
  [ "$(version_of leptosfmt)" = "$leptosfmt" ]
}

rust_works() {
  have cargo && recent rustc "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)" &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ] && recent cargo-clippy 0 && recent rustfmt 0
}

need_rust() {
  rust_works && return
  if [ ! -d "$conda_env/lib/rustlib/$wasm" ]; then
    if have rustup; then
      say "Adding the $wasm target with rustup"
      rustup target add $wasm && rustup component add clippy rustfmt && rust_works && return
    fi
    conda_install "$conda_env" "rust=$conda_rust" "rust-std-$wasm=$conda_rust" || true
  fi
  PATH=$conda_env/bin:$PATH
  rust_works || fail "Rust with the $wasm target could not be installed. Install rustup, and run this again."
}

need_node() {
  need_program node 20.19 nodejs || fail 'Node.js 20.19 or later could not be installed. Install it, and run this again.'
  local wanted
  wanted=$(cksum <package-lock.json)
  [ "$(cat node_modules/.installed 2>/dev/null)" != "$wanted" ] || return 0
  say 'Installing the npm packages'
  # In CI, a locked package that wants a later Node.js is an error, so that no user is warned of one.
  npm ci --ignore-scripts --no-audit --no-fund ${CI:+--engine-strict}
  echo "$wanted" >node_modules/.installed
}

# fetch_bindgen VERSION FOLDER: the program as its makers built it.
fetch_bindgen() {
  local platform
  case "$(uname -s) $(uname -m)" in
    'Linux x86_64') platform=x86_64-unknown-linux-musl ;;
    'Linux aarch64') platform=aarch64-unknown-linux-gnu ;;
    'Darwin x86_64') platform=x86_64-apple-darwin ;;
    'Darwin arm64') platform=aarch64-apple-darwin ;;
    *) return 1 ;;
  esac
  local name=wasm-bindgen-$1-$platform
  curl -fsL --connect-timeout 5 "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$1/$name.tar.gz" |
    tar -xz -C "$2" --strip-components 1 "$name/wasm-bindgen" 2>/dev/null
}

# The program must be of the very version that the library is.
need_bindgen() {
  local version folder
  version=$(locked_version wasm-bindgen)
  folder=$cache/wasm-bindgen-$version/bin
  PATH=$folder:$PATH
  [ "$(version_of wasm-bindgen)" != "$version" ] || return 0
  mkdir -p "$folder"
  fetch_bindgen "$version" "$folder" && hash -r && [ "$(version_of wasm-bindgen)" = "$version" ] && return
  say "Building wasm-bindgen $version into $folder, as its makers' build is out of reach (a minute or two, once)"
  cargo build --locked --package knavesack-bindgen || fail "wasm-bindgen $version could not be built."
  cp "$target/debug/knavesack-bindgen" "$folder/wasm-bindgen"
  hash -r
}

need_build_tools() {
  need_rust
  need_node
  need_bindgen
}

# with_site_flags COMMAND...: panic messages name no folder of this machine. These replace .cargo/config.toml's flags.
with_site_flags() {
  # First, so that the folders exist, and since Trunk is told to download nothing.
  cargo fetch --locked
  local flags=(--cfg=erase_components) crates
  for crates in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do flags+=("--remap-path-prefix=$crates/="); done
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") "$@"
}

# trunk_release [TRUNK'S ARGUMENTS]
trunk_release() {
  need_program trunk 0.21 trunk || cargo_install trunk 0.21.14 trunk || fail 'Trunk could not be installed.'
  need_program wasm-opt 119 binaryen || fail 'wasm-opt could not be installed. Install binaryen 119 or later.'
  with_site_flags trunk build --release "$@"
}

# Sets RELEASED_DISTS to the sites of the releases, oldest first, with colons between. Each is built once, by its own scripts.
need_released_sites() {
  [ -z "${RELEASED_DISTS:-}" ] || return 0
  local release folder sites=
  for release in "${releases[@]}"; do
    folder=$cache/released-$release
    if [ ! -f "$folder/dist/index.html" ]; then
      git cat-file -e "$release^{commit}" || { echo "This clone lacks the commit $release." >&2 && return 1; }
      say "Building the release $release into $folder (some minutes, once)"
      mkdir -p "$folder"
      git archive "$release" | tar -x -C "$folder" && env -u CARGO_TARGET_DIR "$folder/scripts/build" || return 1
      rm -rf "$folder/target" "$folder/node_modules"
    fi
    sites=$sites${sites:+:}$folder/dist
  done
  export RELEASED_DISTS=$sites
}

# Installs Debian packages: at once as root, and otherwise only if the user agrees to sudo.
apt_install() {
  have apt-get || return 1
  local run=(env DEBIAN_FRONTEND=noninteractive) answer
  if [ "$(id -u)" != 0 ]; then
    [ -t 0 ] || return 1
    read -r -p "Run 'sudo apt-get install $*'? [y/N] " answer
    [ "$answer" = y ] || return 1
    run=(sudo "${run[@]}")
  fi
  say "Installing $*"
  "${run[@]}" apt-get update -qq && "${run[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

chromium_found() {
  local browser
  browser=$(node --input-type=module --eval "
    import { chromium } from '@playwright/test';
    import { installedChromium } from './scripts/lib/chromium.js';
    console.log(installedChromium() ?? chromium.executablePath());") ||
    fail 'The npm packages are damaged. Delete node_modules, and run this again.'
  [ -x "$browser" ]
}

need_chromium() {
  need_node
  chromium_found && return
  [ -z "${CHROMIUM:-}" ] || fail "CHROMIUM names $CHROMIUM, which does not exist."
  # Ubuntu's package only points to a snap, so there Playwright's own download is the better way.
  if grep -qsx 'ID=debian' /etc/os-release; then apt_install chromium-headless-shell fonts-liberation fonts-dejavu-core || true; fi
  chromium_found || npx playwright install chromium ||
    fail 'Chromium could not be installed. Install it or Chrome, or set CHROMIUM to its path.'
}

need_webkit() {
  { have WebKitWebDriver && have xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth fonts-liberation
}
