//! The library's front door.

use serde_json::{Value, json};
use sudoku_sat::{Entry, Format, Outcome, Question, Report, Solver, Status, Topic};

use crate::support::{PUZZLE, shipped, shipped_path, tool::pipe};

fn ask(question: Value) -> Vec<Report> {
    Solver::new().ask_input(&question.to_string().parse().unwrap())
}

fn text_of(name: &str) -> String {
    std::fs::read_to_string(shipped_path(name)).unwrap()
}

#[test]
fn a_question_gets_what_its_command_prints_in_every_format() {
    let options = |topic| match topic {
        Topic::Verify => vec![("entries", "r1c1=4")],
        Topic::Count => vec![("limit", "3")],
        Topic::Minimize | Topic::Generate => vec![("seed", "7"), ("symmetry", "mirror")],
        _ => vec![],
    };
    for &topic in Topic::ALL.iter().filter(|&&topic| topic != Topic::Encode) {
        for input in [text_of("6x6"), text_of("empty-4x4"), text_of("clash")] {
            for format in topic.formats() {
                let mut question =
                    json!({"question": topic.name(), "input": input, "format": format.name()});
                let mut arguments =
                    vec![topic.to_string(), "-".into(), format!("--format={format}")];
                for (name, value) in options(topic) {
                    question[name] = value.into();
                    arguments.push(format!("--{name}={value}"));
                }
                let report = ask(question).remove(0).in_source("<stdin>");
                let code = [Outcome::Yes, Outcome::No, Outcome::Failure]
                    .iter()
                    .position(|&own| own == report.outcome());
                let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
                let printed = pipe(&input, &arguments).exits(code.unwrap() as i32).to_owned();
                assert_eq!(report.write(*format), printed, "{arguments:?}");
            }
        }
    }
}

#[test]
fn a_report_outlives_its_puzzle_and_crosses_threads() {
    let work =
        || Solver::new().ask(&Entry::from(shipped("thermo")), &Question::new(Topic::Convert));
    let report = std::thread::spawn(work).join().unwrap();
    for format in [Format::Grid, Format::Json, Format::Svg, Format::Html, Format::Fpuzzles] {
        assert_eq!(report.write(format).parse(), Ok(shipped("thermo")), "{format}");
    }
    assert_eq!(report.write(Format::Line), "invalid\n");
}

#[test]
fn a_formula_is_dimacs_or_a_field_of_the_record() {
    let report = &ask(json!({"question": "encode", "input": PUZZLE, "encoding": "minimal"}))[0];
    let dimacs = pipe(PUZZLE, &["encode", "--encoding", "minimal"]).exits(0).to_owned();
    assert_eq!(report.write(Format::Grid), dimacs);
    assert_eq!(report.json()["dimacs"], dimacs);
}

#[test]
fn every_puzzle_of_the_input_gets_a_report_and_no_input_gets_one_too() {
    let statuses =
        |question| ask(question).iter().map(|report| report.status()).collect::<Vec<_>>();
    let input = format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]);
    let [unique, invalid, solved] = [Status::Unique, Status::Invalid, Status::Solved].map(Some);
    assert_eq!(statuses(json!({"question": "check", "input": input})), [unique, invalid, unique]);
    assert_eq!(statuses(json!({"question": "check"})), [invalid]);
    assert_eq!(statuses(json!({"question": "check", "input": shipped_path("classic")})), [invalid]);
    assert_eq!(
        statuses(json!({"question": "generate", "size": 4, "rules": ["diagonal"]})),
        [unique]
    );
    assert_eq!(statuses(json!({"question": "generate", "size": 7})), [invalid]);
    let all = json!({"question": "solve", "input": ".".repeat(16), "all": true, "limit": 2});
    assert_eq!(statuses(all.clone()), [solved, solved]);
    assert!(ask(all)[1].write(Format::Json).contains("there are more"));
    assert_eq!(statuses(json!({"question": "hint", "input": PUZZLE, "entries": []})), [unique]);
    assert_eq!(pipe("", &["hint", "--entries", "-", PUZZLE]).exits(2), "invalid\n");
    assert_eq!(statuses(json!({"question": "check", "input": PUZZLE, "size": 4})), [unique]);
}

#[test]
fn a_question_that_is_not_understood_is_refused_by_name() {
    for (json, cause) in [
        ("[]", "one JSON object"),
        ("{}", "question: expected one of solve, check"),
        (r#"{"question": "decode"}"#, "question: expected"),
        (r#"{"question": "solve", "solver": "sh"}"#, "solver: a question has no such field"),
        (r#"{"question": "check", "certificate": "dir"}"#, "certificate: a question has no"),
        (r#"{"question": "count", "format": "svg"}"#, "format: expected one of grid, line, json"),
        (r#"{"question": "count", "limit": 0}"#, "limit: expected"),
        (r#"{"question": "solve", "timeout": -1}"#, "timeout: expected"),
        (r#"{"question": "solve", "rules": "anti-queen"}"#, "rules: unknown rule"),
    ] {
        let error = json.parse::<Question>().unwrap_err().to_string();
        assert!(error.contains(cause), "{json}: {error}");
    }
}

#[test]
fn a_budget_of_work_gives_the_true_answer_or_says_that_it_ran_out() {
    for topic in
        [Topic::Solve, Topic::Check, Topic::Count, Topic::Grade, Topic::Explain, Topic::Minimize]
    {
        let within = |work: Value| {
            let question = json!({"question": topic.name(), "input": text_of("sparse"), "limit": 50, "work": work});
            ask(question).remove(0)
        };
        let whole = within(Value::Null);
        assert_eq!(within(0.into()).outcome(), Outcome::Timeout, "{topic}");
        assert_eq!(within(1e6.into()).line(), whole.line(), "{topic}");
        for work in [0.0001, 0.001, 0.01] {
            let report = within(work.into());
            assert_eq!(report.json(), within(work.into()).json());
            let is_flagged = report.outcome() == Outcome::Timeout || !report.notes().is_empty();
            assert!(
                is_flagged || report.line() == whole.line(),
                "{topic} {work}: {}",
                report.line()
            );
        }
    }
}

#[test]
fn a_link_says_when_its_prose_may_lack_a_rule_that_was_added() {
    let input = json!({"puzzle": PUZZLE, "ruleset": "Normal rules apply."}).to_string();
    let notes = |rules: &str| {
        let question =
            json!({"question": "convert", "input": input, "format": "fpuzzles", "rules": rules});
        ask(question)[0].notes().join("; ")
    };
    assert!(notes("anti-king").contains("may not mention the rules that were added"));
    assert!(!notes("").contains("were added"));
}

#[test]
fn the_rules_of_a_question_hold_for_a_puzzle_that_was_read_without_them() {
    let entry = Entry::from(".".repeat(16).parse::<sudoku_sat::Puzzle>().unwrap());
    let count = |name: &str, value: &str| {
        let mut question = Question::new(Topic::Count);
        question.set(name, value).unwrap();
        Solver::new().ask(&entry, &question).line().to_owned()
    };
    assert_eq!(count("rules", "diagonal"), "48");
    assert_eq!(count("regions", "AAAABBBBCCCCDDDD"), "576");
    assert_eq!(count("box", "2x2"), "288");
    assert_eq!(count("box", "3x3"), "invalid");
}

#[test]
fn a_link_may_be_longer_than_a_format_width() {
    use rand::{RngExt, SeedableRng};
    let mut random = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let prose: String = (0..90_000).map(|_| random.random_range('a'..='z')).collect();
    let input = json!({"puzzle": PUZZLE, "ruleset": prose}).to_string();
    let link = ask(json!({"question": "convert", "input": input}))[0].write(Format::Fpuzzles);
    assert!(link.len() > usize::from(u16::MAX));
    assert_eq!(link.parse::<sudoku_sat::Puzzle>(), PUZZLE.parse());
}
