//! What earlier releases wrote still opens, and the first one's `standard` exports have not changed.

use sudoku_sat::{Formula, Puzzle};

use crate::support::{fixture, tool::run};

#[test]
fn its_puzzle_files_open_whole() {
    let convert = |name| run(&["convert", "--format", "grid", &fixture(name)]).exits(0);
    let expected = std::fs::read_to_string(fixture("version-1.grid")).unwrap();
    for name in ["version-1.grid", "version-1.json", "version-1.svg"] {
        assert_eq!(convert(name), expected, "{name}");
    }
    let lines = fixture("version-1.lines");
    assert_eq!(
        run(&["convert", "--format", "line", &lines]).exits(0),
        std::fs::read_to_string(lines).unwrap()
    );
}

#[test]
fn its_certificate_is_the_formula_that_is_written_today() {
    let formula = fixture("version-1-certificate/formula.cnf");
    let today = run(&["encode", "--uniqueness", &fixture("version-1.grid")]).exits(0);
    let kept = today.split_inclusive('\n').filter(|line| !line.starts_with("c p show "));
    assert_eq!(kept.collect::<String>(), std::fs::read_to_string(&formula).unwrap());
    let solution = fixture("version-1-certificate/solution.txt");
    assert_eq!(
        run(&["verify", "--format", "line", "--entries", &solution, &fixture("version-1.grid")])
            .exits(0),
        "solved\n"
    );
    assert!(
        crate::support::tool::pipe("UNSAT", &["decode", "--cnf", &formula])
            .exits(1)
            .contains("unique")
    );
}

#[test]
fn the_second_releases_files_open_whole() {
    let text = |ending| std::fs::read_to_string(fixture(&format!("version-2.{ending}"))).unwrap();
    // That release wrote the corner of a bent line twice.
    let expected: Puzzle = "[puzzle]\n1...............\n[constraints]\nthermo r1c1-r1c2-r2c2\n\
        renban r3c1 r3c2 r4c2 r3c1\narrow r2c1 / r3c2 r3c3\ncage r3c4 r4c4"
        .parse()
        .unwrap();
    for ending in ["grid", "json", "svg", "link"] {
        assert_eq!(text(ending).parse().as_ref(), Ok(&expected), "{ending}");
        assert!(
            !run(&["convert", "--format", "json", &fixture(&format!("version-2.{ending}"))])
                .out
                .contains("ignored")
        );
    }
    assert_eq!(text("cnf").parse::<Formula>().unwrap().puzzle(), &expected);
}
