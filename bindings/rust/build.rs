//! Compiles the C library into the crate.

use std::env;
use std::process::{self, Command};

const SOURCES: [&str; 4] = [
    "lib/marbles.c",
    "lib/marbles_simd128.c",
    "lib/marbles_x86_64_v3.c",
    "lib/marbles_avx512.c",
];

fn main() {
    println!("cargo:rerun-if-changed=include");
    println!("cargo:rerun-if-changed=lib");
    println!("cargo:rerun-if-env-changed=DOCS_RS");
    // A build of the documentation links nothing.
    if env::var_os("DOCS_RS").is_some() {
        return;
    }

    let mut build = cc::Build::new();
    if env::var("CARGO_CFG_TARGET_ENV").as_deref() == Ok("msvc") {
        choose_clang(&mut build);
    }
    if build.get_compiler().is_like_msvc() {
        build.flag("/std:c11");
    } else {
        build.flag("-std=c11").flag("-Wno-psabi");
    }
    match env::var("OPT_LEVEL").as_deref() {
        Ok("s" | "z") => {}
        level => {
            // Without it, the kernels' speed varies with where the linker puts them.
            build.flag_if_supported("-falign-functions=64");
            // Unoptimised vector code is too slow even for a debug build.
            if matches!(level, Ok("0" | "1")) {
                build.opt_level(2).debug(false);
            }
        }
    }
    if env::var_os("CARGO_FEATURE_FULL").is_none() {
        build.define("MARBLES_RULES_ONLY", None);
    }
    build.include("include").include("lib").files(SOURCES);
    build.warnings(false).compile("marbles");
}

/// The library uses the vector extensions of gcc and clang, which Microsoft's compiler lacks.
fn choose_clang(build: &mut cc::Build) {
    let chosen = build.try_get_compiler().ok();
    let name = chosen.as_ref().and_then(|tool| tool.path().file_name());
    if matches!(name, Some(name) if name.to_string_lossy().contains("clang")) {
        return;
    }
    if Command::new("clang-cl").arg("--version").output().is_err() {
        eprintln!(
            "libmarbles needs clang-cl, clang or gcc, and cannot be built by MSVC's cl. Install \
             Visual Studio's \"C++ Clang tools for Windows\" and put clang-cl on the PATH or name \
             it in CC, or use a windows-gnu target."
        );
        process::exit(1);
    }
    build.compiler("clang-cl");
}
