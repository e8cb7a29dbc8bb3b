# shellcheck shell=bash
# Finds or installs the tools for ./dev: from PATH, then rustup, then conda-forge.
# What it installs stays in the user's cache folder, so that every clone shares it.

: "${root:?is the checkout}"
WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK=0.21.14
cache=${XDG_CACHE_HOME:-$HOME/.cache}/curveout

has() { command -v "$1" >/dev/null; }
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
    say "Building $1 $2 into $prefix. It takes a few minutes, once."
    CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug --root "$prefix" --bin "$3" "$1@$2"
  fi
  PATH=$prefix/bin:$PATH
}

rust_from_conda() {
  from_conda "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" trunk binaryen
}

# A rustup of our own leaves the user's default toolchain alone.
rust_from_own_rustup() {
  export RUSTUP_HOME=$cache/rustup CARGO_HOME=$cache/cargo
  if [[ ! -x $CARGO_HOME/bin/cargo ]]; then
    say "Installing Rust into $cache"
    curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
      RUSTUP_INIT_SKIP_PATH_CHECK=yes sh -s -- -y --no-modify-path --target "$WASM" || return
  fi
  PATH=$CARGO_HOME/bin:$PATH
}

install_rust() {
  rust_from_conda || rust_from_own_rustup ||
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
    if [[ -e $cache/rust-$CONDA_RUST/.complete ]] || ! rustup target add "$WASM" 2>/dev/null; then
      install_rust
    fi
  fi
  has trunk || from_conda trunk trunk binaryen || from_cargo trunk "$TRUNK" trunk

  # Trunk would download these two, which fails on a machine that reaches only package registries.
  has wasm-opt || from_conda binaryen binaryen || say "Leaving wasm-opt for Trunk to download."
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//g;p;}' "$root/Cargo.lock")
  [[ $(wasm-bindgen --version 2>/dev/null) == *" $bindgen" ]] ||
    from_cargo wasm-bindgen-cli "$bindgen" wasm-bindgen
}

need_node_packages() {
  has npm || from_conda node nodejs || fail "The browser tests need Node.js 20 or later."
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

# With CHROMIUM unset, Playwright uses the browser that it has downloaded.
need_browser() {
  find_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; }
  if [[ -z ${CHROMIUM:-} ]] && ! find_chromium >/dev/null; then
    if ((EUID == 0)) && has apt-get; then
      apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq chromium >/dev/null
    else
      npx playwright install chromium
    fi
  fi
  export CHROMIUM=${CHROMIUM:-$(find_chromium || true)}
}

need_fuzzer() {
  need_rust
  has cargo-fuzz || from_cargo cargo-fuzz 0.13.1 cargo-fuzz
}
