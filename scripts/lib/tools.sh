# shellcheck shell=bash
# Finds or installs what the other scripts need. Sourcing it moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
tools=${NIU24_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/niu24}
export PATH="$tools/conda/bin:$tools/bin:$PATH"

have() { command -v "$1" >/dev/null; }
say() { printf '==> %s\n' "$*" >&2; }
fail() {
  say "$*"
  exit 1
}

conda_install() {
  say "Installing $* from conda-forge into $tools/conda"
  local verb=create
  if [ -d "$tools/conda/conda-meta" ]; then verb=install; fi
  micromamba "$verb" --yes --quiet --prefix "$tools/conda" --channel conda-forge "$@"
  hash -r
}

# An unoptimised build is ready in a third of the time, and fast enough.
cargo_install() {
  say "Installing $1 with cargo into $tools; this takes a few minutes"
  CARGO_PROFILE_DEV_DEBUG=0 cargo install --debug --root "$tools" "$@"
  hash -r
}

apt_install() {
  if [ "$(id -u)" != 0 ] || ! have apt-get; then
    fail "Please install these packages (Debian's names) and try again: $*"
  fi
  say "Installing $* with apt"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

has_wasm_target() {
  have rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  have cc || apt_install build-essential
  if has_wasm_target; then
    return
  elif have micromamba; then
    conda_install rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  elif have rustup; then
    say "Adding the wasm32 target with rustup"
    rustup target add wasm32-unknown-unknown
  else
    fail "Please install Rust with rustup, or micromamba, and try again."
  fi
}

# need PROGRAM CONDA_PACKAGE FALLBACK_COMMAND...
need() {
  if have "$1"; then
    return
  elif have micromamba; then
    conda_install "$2"
  else
    "${@:3}"
  fi
}

need_build_tools() {
  need_rust
  need trunk trunk=0.21.14 cargo_install trunk --version 0.21.14 --locked
  need wasm-opt binaryen cargo_install wasm-opt --locked
  local wanted
  wanted=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $wanted" ]; then
    cargo_install wasm-bindgen-cli --version "$wanted" --bin wasm-bindgen --force
  fi
  # Trunk runs offline so that it uses these tools, and then cannot fetch crates either.
  cargo fetch --locked --quiet
}

need_chromium() {
  need npm nodejs apt_install nodejs npm
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the browser tests' packages with npm"
    npm ci --no-audit --no-fund --loglevel=error
  fi
  if [ -z "${CHROMIUM:-}" ]; then
    have chromium || have chromium-browser || have google-chrome || apt_install chromium fonts-noto-cjk
    CHROMIUM=$(command -v chromium || command -v chromium-browser || command -v google-chrome)
  fi
  export CHROMIUM
}

need_other_engines() {
  have firefox-esr || have firefox || apt_install firefox-esr
  need geckodriver geckodriver cargo_install geckodriver --locked
  have WebKitWebDriver || apt_install webkit2gtk-driver
  have xvfb-run || apt_install xvfb xauth
}
