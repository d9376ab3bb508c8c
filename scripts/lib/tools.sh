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

can_use_apt() { [ "$(id -u)" = 0 ] && have apt-get; }

apt_install() {
  can_use_apt || fail "Please install these packages (Debian's names) and try again: $*"
  say "Installing $* with apt"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# is_at_least VERSION PROGRAM
is_at_least() {
  local found
  found=$("$2" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1) || return
  [ "$(printf '%s\n' "$1" "$found" | sort -V | head -n 1)" = "$1" ]
}

find_chromium() {
  command -v "${CHROMIUM:-chromium}" || command -v chromium-browser || command -v google-chrome
}

# Names at once all that the run needs and cannot install, of: cc node chromium shellcheck.
check_first() {
  local name lacking=()
  have micromamba || have rustup || has_wasm_target || lacking+=("Rust, from rustup")
  for name; do
    case $name in
      cc) have cc || can_use_apt || lacking+=("a C compiler") ;;
      node) { is_at_least 20 node && have npm; } || have micromamba || lacking+=("Node.js 20 or later") ;;
      chromium) find_chromium >/dev/null || can_use_apt || lacking+=("Chromium or Chrome") ;;
      shellcheck) have shellcheck || have micromamba || can_use_apt || lacking+=(ShellCheck) ;;
    esac
  done
  [ ${#lacking[@]} = 0 ] || fail "Please install, and try again:$(printf '\n    %s' "${lacking[@]}")"
}

has_wasm_target() {
  have rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  have cc || apt_install build-essential
  if has_wasm_target && is_at_least 1.89 rustc; then
    return
  elif have micromamba; then
    conda_install rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  elif have rustup; then
    is_at_least 1.89 rustc || fail "Please update Rust to 1.89 or later (rustup update), and try again."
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

# Binaryen 116, which `cargo install` gives, cannot read what this Rust writes.
need_wasm_opt() {
  if is_at_least 121 wasm-opt; then
    return
  elif have micromamba; then
    conda_install 'binaryen>=121'
  elif is_at_least 20 node && have npm; then
    say "Installing binaryen with npm into $tools"
    npm install --global --prefix "$tools" --no-audit --no-fund --loglevel=error binaryen@123
    hash -r
  else
    say "Without binaryen 121 or Node.js 20 the build is not shrunk. It works, but is a larger download."
    export PATH="$PWD/scripts/lib/unshrunk:$PATH"
  fi
}

# Trunk's copy of libdeflate has AVX-512 code that GCC 16 refuses. These flags leave it out.
compile_trunk() {
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" cargo_install trunk --version 0.21.14 --locked
}

need_build_tools() {
  check_first cc
  need_rust
  if ! is_at_least 0.21.14 trunk; then
    if have micromamba; then conda_install trunk=0.21.14; else compile_trunk; fi
  fi
  need_wasm_opt
  local wanted
  wanted=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $wanted" ]; then
    cargo_install wasm-bindgen-cli --version "$wanted" --bin wasm-bindgen --locked --force
  fi
  # Trunk runs offline so that it uses these tools, and then cannot fetch crates either.
  cargo fetch --locked --quiet
}

need_chromium() {
  { is_at_least 20 node && have npm; } || conda_install 'nodejs>=20'
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the browser tests' packages with npm"
    npm ci --no-audit --no-fund --loglevel=error
  fi
  find_chromium >/dev/null || apt_install chromium fonts-noto-cjk
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

need_other_engines() {
  have firefox-esr || have firefox || apt_install firefox-esr
  need geckodriver geckodriver cargo_install geckodriver --locked
  have WebKitWebDriver || apt_install webkit2gtk-driver
  have xvfb-run || apt_install xvfb xauth
}
