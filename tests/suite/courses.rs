//! The DIMACS files that courses hand out.

use itertools::Itertools;

use crate::support::{
    PUZZLE, shipped_path,
    tool::{Run, pipe, run},
};

fn convert(text: &str) -> Run {
    pipe(text, &["convert", "--format", "line"])
}

/// The lines of an export below its header, where `number` renames each variable.
fn clauses(arguments: &[&str], number: fn(i32) -> i32) -> Vec<String> {
    let text = run(&[&["encode"], arguments].concat()).exits(0);
    let lines = text.lines().skip_while(|line| !line.starts_with('p')).skip(1);
    let rename =
        |word: &str| word.parse().map(|lit: i32| lit.signum() * number(lit.abs())).unwrap();
    lines.map(|line| line.split(' ').map(rename).join(" ")).collect()
}

fn dense(variable: i32) -> i32 {
    variable
}

fn spelled(variable: i32) -> i32 {
    111 + (variable - 1) / 81 * 100 + (variable - 1) / 9 % 9 * 10 + (variable - 1) % 9
}

fn formula(variables: usize, clauses: &[String]) -> String {
    format!("p cnf {variables} {}\n{}\n", clauses.len(), clauses.join("\n"))
}

#[test]
fn givens_and_classic_rules_read_as_their_puzzle_in_both_numberings() {
    for (variables, number) in [(729, dense as fn(i32) -> i32), (999, spelled)] {
        let all = clauses(&[PUZZLE], number);
        let (rules, givens) = all.split_at(11_988);
        // A 1 in r1c1 leaves three places for the 1 of the second box's row 2, or of its row 3.
        let pointing =
            [-1, 109, 118, 127, 190, 199, 208].map(|lit: i32| lit.signum() * number(lit.abs()));
        let implied = [format!("{} 0", pointing.iter().join(" ")), format!("-{} 0", number(2))];
        for text in [
            formula(variables, &all),
            formula(variables, &clauses(&["--encoding", "minimal", PUZZLE], number)),
            formula(variables, givens),
            formula(variables, &[&all[..], &implied].concat()),
            format!("c a course\n\n{}%\n0\n", formula(variables, &all)).replace('\n', "\r\n"),
            format!("{}\n{}", givens.join("\n"), formula(variables, rules)),
            format!("{}{}\n", formula(variables, rules), givens.join(" ")),
            givens.join("\n").replace(' ', "\t"),
        ] {
            let result = convert(&text);
            assert_eq!(result.out.trim(), PUZZLE, "{}", &text[..80]);
            assert_eq!(result.err.contains("only givens"), variables == 729 && text.len() < 1000);
        }
    }
}

#[test]
fn the_header_tells_a_small_grid_from_the_corner_of_a_large_one() {
    let givens =
        ["111", "144", "231", "321", "414", "441", "122", "133"].map(|lit| format!("{lit} 0"));
    assert_eq!(convert(&formula(444, &givens)).exits(0), "1234..1..1..4..1\n");
    assert!(convert(&formula(999, &givens)).exits(0).starts_with("1234.......1......"));
    convert(&givens.join("\n")).fails_saying("does not show how its variables are numbered");
}

#[test]
fn any_other_formula_is_one_error_that_names_its_first_stranger() {
    let classic = clauses(&[PUZZLE], spelled);
    let with = |clause: &str| formula(999, &[&classic[..], &[clause.to_owned()]].concat());
    let stranger =
        ":12016:1: this DIMACS text is no puzzle that can be read: this clause is neither";
    for (text, words) in [
        (with("-111 -991 0"), stranger),
        (with("111 112 0"), stranger),
        (with("-114 0"), "rules out a digit that no given does"),
        (with("110 0"), "no digit in a cell"),
        (with("0"), stranger),
        (with("173 0"), "a second digit"),
        (formula(999, &["129 0", "514 O", "147 0"].map(String::from)), ":3:1: this DIMACS text"),
        (formula(729, &clauses(&["--rules", "diagonal", PUZZLE], dense)), "neither a given"),
        (formula(3000, &clauses(&[&shipped_path("killer")], dense)), "are not numbered"),
        ("p cnf 3 2\n1 0\n2 0\n".to_owned(), "are not numbered"),
        (with("111 112"), "cut short"),
        ("s SATISFIABLE\nv -1 -2 3 -4 -5 -6 -7 -8 -9\nv -10 11 -12 0\n".to_owned(), "answer"),
        ("SAT\n-1 -2 3 -4 -5 -6 -7 -8 -9 -10 11 -12 0\n".to_owned(), "answer"),
    ] {
        let result = pipe(&format!("{text}{PUZZLE}"), &["check", "--format", "line"]);
        result.fails_saying(words);
        assert_eq!(result.first_words(), ["invalid", "unique"]);
    }
}

#[test]
fn rules_that_leave_out_the_boxes_get_a_note() {
    let rows = clauses(&[PUZZLE], dense)[..81 * 37 * 2].to_vec();
    assert!(convert(&formula(729, &rows)).err.contains("none for boxes"));
}
