# shellcheck shell=bash
# Finds or installs the tools for ./dev. Rustup is enough; conda-forge, where there is one, saves
# building some of them. What it installs stays in the user's cache folder, which every clone shares.

: "${root:?is the checkout}"
WASM=wasm32-unknown-unknown
RUST=1.95.0
CONDA_RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
ESBUILD=0.28.0
NODE=22
GECKODRIVER=0.37.1
cache=${XDG_CACHE_HOME:-$HOME/.cache}/curveout

has() { command -v "$1" >/dev/null; }
has_version() { [[ $("$1" --version 2>/dev/null) == *" $2" ]]; }
say() { printf '%s\n' "$*" >&2; }
fail() { say "$*" && exit 1; }

# from_conda NAME PACKAGE... puts the cached environment NAME first on PATH, making it if need be.
from_conda() {
  local prefix=$cache/$1 installer
  if [[ ! -e $prefix/.complete ]]; then
    installer=$(command -v micromamba || command -v mamba || command -v conda) || return
    say "Installing ${*:2} into $prefix"
    rm -rf "$prefix"
    "$installer" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
      "${@:2}" >&2 || return
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

# from_cargo CRATE VERSION PROGRAM. These run briefly, so a quick build beats a quick program.
from_cargo() {
  local prefix=$cache/$1-$2
  if [[ ! -x $prefix/bin/$3 ]]; then
    say "Building $1 $2 into $prefix. It takes some minutes, once."
    local install=(env CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug --root "$prefix" --bin "$3" "$1@$2")
    # Newer dependencies may not compile, but a mirror of the registry may lack a locked one.
    "${install[@]}" --locked || { say "Trying again with newer dependencies." && "${install[@]}"; } || return
  fi
  PATH=$prefix/bin:$PATH
}

# from_npm PACKAGE VERSION PROGRAM
from_npm() {
  local prefix=$cache/npm-$1-$2
  if [[ ! -x $prefix/node_modules/.bin/$3 ]]; then
    has npm || return
    say "Installing $1 $2 into $prefix"
    npm install --silent --no-audit --no-fund --prefix "$prefix" "$1@$2" || return
  fi
  PATH=$prefix/node_modules/.bin:$PATH
}

# from_debian PACKAGE... It never asks for a password, so it works only for root.
from_debian() {
  ((EUID == 0)) && has apt-get || return
  say "Installing $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq "$@" >/dev/null
}

# Beside the user's default toolchain, which stays as it is.
rust_from_rustup() {
  has rustup || return
  rustup target list --installed --toolchain "$RUST" 2>/dev/null | grep -q "$WASM" ||
    rustup toolchain install "$RUST" --no-self-update --profile minimal \
      --component clippy,rustfmt --target "$WASM" >&2 || return
  export RUSTUP_TOOLCHAIN=$RUST
}

rust_from_conda() {
  from_conda "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"
}

rust_from_own_rustup() {
  export RUSTUP_HOME=$cache/rustup CARGO_HOME=$cache/cargo
  if [[ ! -x $CARGO_HOME/bin/cargo ]]; then
    say "Installing Rust into $cache"
    curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
      RUSTUP_INIT_SKIP_PATH_CHECK=yes sh -s -- -y --no-modify-path --default-toolchain "$RUST" --target "$WASM" || return
  fi
  PATH=$CARGO_HOME/bin:$PATH
}

install_rust() {
  rust_from_rustup || rust_from_conda || rust_from_own_rustup ||
    fail "Cannot install Rust with the $WASM target. Install rustup or micromamba, and try again."
}

need_rust() {
  local wanted found
  wanted=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' "$root/Cargo.toml")
  found=$(rustc --version 2>/dev/null | cut -d. -f2) || found=0
  if ((found < wanted)) || ! (cargo clippy --version && cargo fmt --version) &>/dev/null; then
    install_rust
  fi
}

need_wasm_tools() {
  need_rust
  if [[ ! -d $(rustc --print target-libdir --target "$WASM") ]]; then
    if [[ -e $cache/rust-$CONDA_RUST/.complete ]]; then
      rust_from_conda
    else
      rustup target add "$WASM" 2>/dev/null || install_rust
    fi
  fi
  has_version trunk "$TRUNK" || from_conda "conda-trunk-$TRUNK" "trunk=$TRUNK" ||
    from_cargo trunk "$TRUNK" trunk || fail "Cannot install Trunk $TRUNK."

  # Trunk would download it, which fails on a machine that reaches only package registries.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//g;p;}' "$root/Cargo.lock")
  has_version wasm-bindgen "$bindgen" || from_cargo wasm-bindgen-cli "$bindgen" wasm-bindgen ||
    fail "Cannot install wasm-bindgen $bindgen."
}

# It only makes the download smaller. Older releases, such as Debian's, cannot read our programs.
find_wasm_opt() {
  local found
  found=$(wasm-opt --version 2>/dev/null | cut -d' ' -f3) || found=0
  ((found >= BINARYEN)) || from_conda "binaryen-$BINARYEN" "binaryen=$BINARYEN" ||
    from_npm binaryen "$BINARYEN.0.0" wasm-opt ||
    say "Without Binaryen $BINARYEN, conda or npm there is no wasm-opt, so the download will be a fifth larger."
}

# It too only makes the download smaller.
find_esbuild() {
  has esbuild || from_conda "esbuild-$ESBUILD" "esbuild=$ESBUILD" || from_npm esbuild "$ESBUILD" esbuild ||
    say "Without esbuild, conda or npm the scripts and styles are not minified."
}

need_node_packages() {
  has npm || from_conda "node-$NODE" "nodejs=$NODE" || fail "The browser tests need Node.js 20 or later."
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

# With CHROMIUM unset, Playwright uses the browser that it has downloaded.
need_browser() {
  find_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; }
  if [[ -z ${CHROMIUM:-} ]] && ! find_chromium >/dev/null; then
    from_debian chromium || npx playwright install chromium
  fi
  export CHROMIUM=${CHROMIUM:-$(find_chromium || true)}
}

# The tests of a browser that is still missing are skipped, except in CI.
find_other_browsers() {
  has firefox || from_debian firefox-esr || say "Firefox is not installed."
  ! has firefox || has geckodriver || from_conda "conda-geckodriver-$GECKODRIVER" "geckodriver=$GECKODRIVER" ||
    from_cargo geckodriver "$GECKODRIVER" geckodriver || say "Cannot install geckodriver."
  { has WebKitWebDriver && has xvfb-run; } || from_debian webkit2gtk-driver xvfb xauth ||
    say "WebKitWebDriver or xvfb-run is not installed."
}

need_fuzzer() {
  need_rust
  has cargo-fuzz || from_cargo cargo-fuzz 0.13.1 cargo-fuzz || fail "Cannot install cargo-fuzz."
}
