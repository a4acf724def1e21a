//! Compares perft in safe Rust with `examples/perft.c`, which it links to the crate's own build of
//! the library. They take turns, each as a process, and the best time of each counts.

use libmarbles::State;
use std::process::Command;
use std::time::Instant;
use std::{env, path::Path};

const CASES: [(&str, &str); 2] = [("abalone", "5"), ("chinese-checkers", "6")];
const TURNS: usize = 40;

fn by_children(state: &State, depth: u32) -> usize {
    if depth == 1 {
        return state.count_moves();
    }
    let mut total = 0;
    let mut children = state.children();
    while let Some((_, child)) = children.next_child() {
        total += by_children(child, depth - 1);
    }
    total
}

fn by_play(state: &State, depth: u32) -> usize {
    if depth == 1 {
        return state.count_moves();
    }
    let mut total = 0;
    for candidate in state.legal_moves() {
        let mut child = state.clone();
        child.play(candidate).unwrap();
        total += by_play(&child, depth - 1);
    }
    total
}

fn compile_c(program: &Path) {
    let status = Command::new(env::var_os("CC").unwrap_or_else(|| "cc".into()))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["-O2", "-Iinclude", "examples/perft.c"])
        .args([concat!(env!("OUT_DIR"), "/libmarbles.a"), "-o"])
        .arg(program)
        .status();
    assert!(status.unwrap().success());
}

/// Returns the count that a program prints, and its seconds.
fn run(program: &Path, arguments: &[&str]) -> (u64, f64) {
    let start = Instant::now();
    let output = Command::new(program).args(arguments).output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let count = String::from_utf8_lossy(&output.stdout).trim().parse();
    (count.unwrap(), seconds)
}

fn compare() {
    let c = Path::new(env!("CARGO_TARGET_TMPDIR")).join("perft-in-c");
    let rust = env::current_exe().unwrap();
    compile_c(&c);
    println!("rules              depth  C, leaves/s  children  clone and play");
    for (rules, depth) in CASES {
        let (leaves, _) = run(&c, &[rules, depth]);
        let contenders: [(&Path, &[&str]); 3] = [
            (&c, &[rules, depth]),
            (&rust, &["children", rules, depth]),
            (&rust, &["play", rules, depth]),
        ];
        let mut best = [f64::INFINITY; 3];
        for _ in 0..TURNS {
            for (best, (program, arguments)) in best.iter_mut().zip(contenders) {
                let (count, seconds) = run(program, arguments);
                assert_eq!(count, leaves);
                *best = best.min(seconds);
            }
        }
        let rate = leaves as f64 / best[0];
        let [_, children, play] = best.map(|seconds| best[0] / seconds);
        println!("{rules:18} {depth:>5} {rate:12.2e} {children:9.2} {play:15.2}");
    }
}

fn main() {
    match &env::args().collect::<Vec<_>>()[1..] {
        [way, rules, depth] => {
            let perft = if way == "play" { by_play } else { by_children };
            let start = State::new(&rules.parse().unwrap());
            println!("{}", perft(&start, depth.parse().unwrap()));
        }
        _ => compare(),
    }
}
