# Installs what is missing, after saying what that is. Sourced by the other scripts.

# What Bevy needs to build.
readonly -a BUILD_PACKAGES=(build-essential ca-certificates curl libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev pkg-config)
# What it needs to open a window. Mesa also draws without a graphics card.
readonly -a WINDOW_PACKAGES=(libvulkan1 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 mesa-vulkan-drivers)
readonly OLDEST_RUST=1.95.0
# For a machine whose rustup cannot add targets. The rules are kept building on it.
readonly CONDA_RUST=1.94
readonly TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/tandem/tools

install_packages() {
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If the next step fails, install your system's equivalents of: $*" >&2
        return 0
    fi
    local -a missing=() as_root=()
    local package
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | sort -u) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing system packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
    # Debian starts these as public services. The tests run copies of their own, on private networks.
    for package in "${missing[@]}"; do
        if [[ $package =~ ^(caddy|coturn|nginx|postgresql)$ && -d /run/systemd/system ]]; then
            "${as_root[@]}" systemctl disable --now "$package" >&2
        fi
    done
}

install_rust() {
    PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    local installed
    installed=$(rustc --version 2>/dev/null | cut -d' ' -f2) || true
    if printf '%s\n' "$OLDEST_RUST" "${installed:-0}" | sort --version-sort --check=quiet; then
        return 0
    fi
    echo "Installing Rust $OLDEST_RUST with rustup (found: ${installed:-none})" >&2
    command -v rustup >/dev/null ||
        curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
        sh -s -- -y --no-modify-path --default-toolchain none >&2
    rustup toolchain install "$OLDEST_RUST" >&2
    # Chosen for this command only, so that the default toolchain of other projects stays as it was.
    export RUSTUP_TOOLCHAIN=$OLDEST_RUST
}

# has_targets SYSROOT TARGET...
has_targets() {
    local target
    for target in "${@:2}"; do
        [[ -d $1/lib/rustlib/$target ]] || return
    done
}

# install_rust_targets VARIABLE TARGET...: makes the PATH in that variable lead to a Rust that has these targets.
install_rust_targets() {
    local -n search_path=$1
    shift
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/tandem/rust-$CONDA_RUST
    ! has_targets "$(rustc --print sysroot)" "$@" || return 0
    if ! has_targets "$prefix" "$@"; then
        echo "Adding Rust targets: $*" >&2
        rustup target add "$@" >&2 && return
        echo "rustup could not add them. Installing conda-forge's Rust $CONDA_RUST in $prefix with micromamba" >&2
        local -a libraries=("${@/#/rust-std-}")
        local verb=create
        [[ ! -d $prefix ]] || verb=install
        micromamba $verb -y -q -p "$prefix" -c conda-forge "rust=$CONDA_RUST" "${libraries[@]/%/=$CONDA_RUST}" >&2 || return
    fi
    search_path=$prefix/bin:$search_path
}

# Fails if any of it cannot be had. SQLite and ring are partly C, and Apple's clang cannot make WebAssembly.
install_wasm_toolchain() {
    install_packages build-essential ca-certificates clang curl &&
        [[ $(clang --print-targets) == *wasm32* ]] &&
        install_rust_targets PATH wasm32-unknown-unknown
}

# install_cargo_tool NAME VERSION [OPTION...]: the options are for `cargo install`.
install_cargo_tool() {
    PATH=$TOOLS/bin:$PATH
    [[ $("$1" --version 2>/dev/null) != "$1 $2" ]] || return 0
    echo "Installing $1 $2 in $TOOLS" >&2
    cargo install --locked --root "$TOOLS" "$1@$2" "${@:3}" >&2
}

# Compiling it takes minutes, and conda-forge has it built.
install_cargo_deny() {
    local version=0.19.0
    local prefix=$TOOLS/cargo-deny-$version
    if command -v micromamba >/dev/null && [[ ! -d $prefix ]]; then
        echo "Installing conda-forge's cargo-deny $version in $prefix with micromamba" >&2
        micromamba create -y -q -p "$prefix" -c conda-forge "cargo-deny=$version" >&2
    fi
    PATH=$prefix/bin:$PATH
    install_cargo_tool cargo-deny $version
}

# Has the programs that are built next take the page in, after building it unless TANDEM_PAGE names one.
use_page() {
    TANDEM_PAGE=${TANDEM_PAGE:-$("$(dirname "${BASH_SOURCE[0]}")/page")} && export TANDEM_PAGE
}

# Where builds for a named target go. They share their build scripts and macros, unless another Rust makes them.
cross_target_dir() {
    echo "${CARGO_TARGET_DIR:-$PWD/target}/cross/$(rustc --version | cut -d' ' -f2)"
}
