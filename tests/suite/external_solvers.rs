//! Real solvers and a real proof checker, and scripts that misbehave.

use std::{os::unix::fs::PermissionsExt, process::Command, thread, time::Duration};

use crate::support::{
    ENCODINGS, PUZZLE, shipped_path,
    tool::{Scratch, command, finish, pipe, run},
};

const SOLVERS: [&str; 6] = ["minisat", "cadical", "picosat", "cryptominisat5", "z3", "clasp"];

fn answer(solver: &str, formula: &str, scratch: &Scratch) -> String {
    if solver == "minisat" {
        Command::new(solver).args([formula, &scratch.path("result")]).output().unwrap();
        return scratch.read("result");
    }
    String::from_utf8(Command::new(solver).arg(formula).output().unwrap().stdout).unwrap()
}

#[test]
#[ignore = "needs minisat, cadical, picosat, cryptominisat5, z3 and clasp"]
fn every_encoding_round_trips_through_every_solver() {
    let scratch = Scratch::new();
    let formula = scratch.path("formula.cnf");
    let full = scratch.write("full.txt", "1234341221434321");
    for puzzle in ["spaces", "clash", "jigsaw", "killer", "medley", "12x12", "yin-yang", "chaos"]
        .map(shipped_path)
        .into_iter()
        .chain([full])
    {
        let expected = run(&["solve", "--format", "line", &puzzle]);
        for encoding in ENCODINGS
            .into_iter()
            .filter(|&encoding| encoding != "minimal" || !puzzle.ends_with("12x12.txt"))
        {
            run(&["encode", "--encoding", encoding, "-o", &formula, &puzzle]).exits(0);
            for solver in SOLVERS {
                let decoded = pipe(
                    &answer(solver, &formula, &scratch),
                    &["decode", "--format", "line", "--cnf", &formula],
                );
                assert_eq!(
                    decoded.exits(expected.code),
                    expected.out,
                    "{solver} {encoding} {puzzle}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs minisat, cadical, picosat, cryptominisat5, z3 and clasp"]
fn every_solver_answers_as_the_built_in_engine_does() {
    let files = ["spaces", "impossible", "thermo"].map(shipped_path);
    for solver in SOLVERS {
        for command in ["solve", "check", "count"] {
            let args = [command, "--format", "line", &files[0], &files[1], &files[2]];
            assert_eq!(run(&[&args[..], &["--solver", solver]].concat()), run(&args), "{solver}");
        }
        assert_eq!(run(&["count", "--solver", solver, "1234............"]).exits(0), "12\n");
        assert_eq!(run(&["count", "--solver", solver, "1234341221434321"]).exits(0), "1\n");
        // Its last variable is a switch that stands in no clause.
        let thermo = pipe(
            "[box]\n2x2\n[constraints]\nthermo r1c1 r1c2",
            &["count", "--solver", solver, "--limit", "3", "--format", "line"],
        );
        assert_eq!(thermo.exits(0), ">=3\n", "{solver}");
    }
}

#[test]
#[ignore = "needs rate"]
fn rate_accepts_the_proof_of_a_formula_that_is_false_as_it_is_built() {
    let scratch = Scratch::new();
    let impossible = "[box]\n2x2\n[constraints]\nsum 6 r1c3 r2c4\nx-sum 0 r4c1-r1c1\n";
    let chaos = "[puzzle]\n1234341221434321\n[constraints]\nchaos\nhidden 0 1 @a";
    for text in [impossible, chaos, "1234341221434321", "1134341221434321"] {
        for encoding in ENCODINGS {
            pipe(text, &["check", "--encoding", encoding, "--certificate", &scratch.path("")]);
            let files = ["formula.cnf", "proof.drat"].map(|name| scratch.path(name));
            let checked = Command::new("rate").args(files).output().unwrap();
            assert!(checked.status.success(), "{encoding} on {text}: {checked:?}");
        }
    }
}

#[test]
#[ignore = "needs rate"]
fn rate_accepts_real_proofs_and_rejects_one_for_an_ambiguous_puzzle() {
    let scratch = Scratch::new();
    let verifies = |formula: &str, proof: &str| {
        let output = Command::new("rate")
            .args([scratch.path(formula), scratch.path(proof)])
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap().contains("s VERIFIED")
    };
    let files = ["spaces", "impossible", "clash", "killer", "jigsaw", "medley"].map(shipped_path);
    for encoding in ["reduced", "segments", "standard"] {
        let options = ["check", "--encoding", encoding, "--certificate", &scratch.path("")];
        run(&[&options[..], &files.each_ref().map(String::as_str)].concat()).exits(1);
        assert!((1..=files.len()).all(|index| verifies(
            &format!("{index}/formula.cnf"),
            &format!("{index}/proof.drat")
        )));
    }
    run(&[
        "encode",
        "--uniqueness",
        "-o",
        &scratch.path("ambiguous.cnf"),
        &PUZZLE.replacen('2', ".", 3),
    ])
    .exits(0);
    assert!(!verifies("ambiguous.cnf", "1/proof.drat"));
}

fn script(scratch: &Scratch, name: &str, body: &str) -> String {
    // Written by a child, so that no descriptor of ours can make it busy when it is run.
    let path = scratch.path(name);
    assert!(
        Command::new("cp")
            .args([&scratch.write("draft", &format!("#!/bin/sh\n{body}\n")), &path])
            .status()
            .unwrap()
            .success()
    );
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    path
}

#[test]
fn a_missing_crashing_or_lying_solver_is_named() {
    run(&["solve", "--solver", "no-such-solver", PUZZLE])
        .fails_saying("\"no-such-solver\" was not found");
    let scratch = Scratch::new();
    for (body, words) in [
        ("kill -SEGV $$", "failed with"),
        ("echo 's SATISFIABLE'; echo 'v 1 2 3 0'; exit 10", "gave a false model"),
        ("echo 's UNSATISFIABLE'; exit 20", "called a satisfiable formula unsatisfiable"),
        ("echo 's UNSATISFIABLE'; exit 10", "contradicted its answer"),
        ("echo 's UNKNOWN'", "gave up"),
        ("echo 's SATISFIABLE'; echo 'v 1 2 3'", "gave an unusable answer: the model is cut short"),
        ("true", "gave an unusable answer"),
    ] {
        let solver = script(&scratch, "odd; name", body);
        run(&["solve", "--solver", &solver, PUZZLE]).fails_saying(&format!("odd; name\" {words}"));
    }
}

#[test]
#[ignore = "needs cadical"]
fn every_at_most_one_style_decodes() {
    let scratch = Scratch::new();
    let formula = scratch.path("formula.cnf");
    for style in sudoku_sat::AtMostOne::ALL {
        run(&["encode", "--at-most-one", style.name(), "-o", &formula, PUZZLE]).exits(0);
        for args in [
            &["decode", "--format", "line"][..],
            &["decode", "--format", "line", "--cnf", &formula],
        ] {
            assert_eq!(
                pipe(&answer("cadical", &formula, &scratch), args).exits(0),
                run(&["solve", PUZZLE]).out
            );
        }
    }
}

#[test]
fn arguments_reach_the_solver_without_a_shell_and_its_conflicts_are_unknown() {
    let scratch = Scratch::new();
    let solver = script(
        &scratch,
        "echo",
        &format!(
            "printf '%s|%s' \"$1\" \"$2\" > {}; echo 's UNSATISFIABLE'",
            scratch.path("arguments")
        ),
    );
    let args = [
        "solve",
        "--stats",
        "--format",
        "json",
        "--solver",
        &solver,
        "--solver-arg",
        "--seed=1",
        "--solver-arg",
        "a b; $HOME",
        &shipped_path("clash"),
    ];
    let stats = &run(&args).json()[0]["stats"];
    assert!(stats["calls"] == 1 && stats.get("conflicts").is_none());
    assert_eq!(scratch.read("arguments"), "--seed=1|a b; $HOME");
    run(&["solve", "--solver-arg", "-q", PUZZLE]).fails_saying("external solver");
}

#[test]
fn a_hang_up_that_was_ignored_stays_ignored() {
    let scratch = Scratch::new();
    let solver =
        script(&scratch, "hanging-up", "kill -HUP $PPID; sleep 0.3; echo 's UNSATISFIABLE'");
    let tool =
        [env!("CARGO_BIN_EXE_sudoku-sat"), "solve", "--solver", &solver, &shipped_path("clash")];
    assert_eq!(Command::new("nohup").args(tool).output().unwrap().status.code(), Some(1));
}

fn eventually(holds: &dyn Fn() -> bool) -> bool {
    (0..12_000).any(|_| holds() || (thread::sleep(Duration::from_millis(10)), false).1)
}

fn interrupt(child: &std::process::Child) {
    rustix::process::kill_process(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::INT,
    )
    .unwrap();
}

#[test]
fn ctrl_c_during_an_export_leaves_no_file() {
    let scratch = Scratch::new();
    let child = command(&["encode", "-o", &scratch.path("large.cnf"), &".".repeat(36 * 36)])
        .spawn()
        .unwrap();
    assert!(eventually(&|| scratch.file_count() > 0));
    interrupt(&child);
    assert_eq!((finish(child, "").code, scratch.file_count()), (-1, 0));
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_or_file_outlives_a_timeout_or_ctrl_c() {
    for (timeout, code) in [("2", 3), ("600", -1)] {
        let (scratch, temporary) = (Scratch::new(), Scratch::new());
        let solver = script(
            &scratch,
            "slow",
            &format!("sleep 600 & echo $! > {0}.new; mv {0}.new {0}; wait", scratch.path("pid")),
        );
        let args = ["solve", "--solver", &solver, "--timeout", timeout, PUZZLE];
        let child = command(&args).env("TMPDIR", temporary.path("")).spawn().unwrap();
        assert!(eventually(&|| std::fs::exists(scratch.path("pid")).unwrap()));
        if code != 3 {
            interrupt(&child);
        }
        finish(child, "").exits(code);
        let status =
            || std::fs::read_to_string(format!("/proc/{}/stat", scratch.read("pid").trim()));
        assert!(eventually(&|| status().map_or(true, |status| status.contains(") Z"))));
        assert_eq!(temporary.file_count(), 0);
    }
}
