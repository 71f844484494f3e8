//! What the first release wrote still opens, and its `standard` exports have not changed.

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
    assert_eq!(
        run(&["encode", "--uniqueness", &fixture("version-1.grid")]).exits(0),
        std::fs::read_to_string(&formula).unwrap()
    );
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
