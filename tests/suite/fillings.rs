//! Puzzles with hidden cells or unknown regions, in every command and every format.

use sudoku_sat::{Answer, Decoded, Drawing, Encoding, Entries, Formula, Puzzle, Solver, Verdict};

use crate::support::{
    GENERAL,
    four::four,
    shipped, shipped_path,
    tool::{pipe, run},
};

const TOTALS: &str = "hidden 0 1 odd.r1c1..r4c4\nhidden 1 9 @top\none-of 3 @top\narrow @top / r1c1 r1c2\n\
                      everywhere formula 'a % 2 == b' r1c1 odd.r1c1; end\none-of 1 odd.r1c1 odd.r2c3 odd.r3c4\n\
                      thermo r2c1 r2c2";

#[test]
fn the_samples_are_unique_and_their_solutions_read_back_solved() {
    for name in GENERAL {
        let solved = run(&["check", &shipped_path(name)]).exits(0);
        let again = &pipe(&solved, &["check", "--format", "json"]).json()[0];
        assert_eq!(
            (&again["status"], &again["puzzle"]),
            (&"unique".into(), &again["solutions"][0]),
            "{name}"
        );
        assert_eq!(
            again.to_string().parse::<Puzzle>().unwrap().constraints(),
            shipped(name).constraints()
        );
        assert_eq!(
            pipe(&again.to_string(), &["convert", "--format", "json"]).json()[0].get("ignored"),
            None
        );
    }
}

#[test]
fn a_filling_shows_as_numbers_shading_and_borders() {
    let answer = |text: &str, format| pipe(text, &["solve", "--smallest", "--format", format]);
    let totals = four(TOTALS).to_string();
    let filling = &answer(&totals, "json").json()[0]["fillings"][0];
    assert_eq!(
        (&filling["@top"], &filling["odd"][0]),
        (&3.into(), &serde_json::json!([1, 0, 1, 0]))
    );
    assert!(answer(&totals, "grid").out.contains("# One way to fill odd:\n#  1 0 "));
    let picture = answer(&totals, "svg").out;
    assert_eq!(picture.matches("#c9ced6").count(), 8);
    assert!(picture.contains("white is 0") && picture.contains("@top = 3"), "{picture}");

    let bent = "[puzzle]\n..... ..... ..... ..... .....\n[constraints]\nchaos\nsame-digits region.r1c1 / region.r1c2 / region.r2c2 / region.r3c2 / region.r3c3".replace(". .", ".\n.");
    assert!(answer(&bent, "grid").out.contains("+---+"));
    let borders = |svg: String| svg.matches("h48").count() + svg.matches("v48").count();
    assert_eq!(borders(pipe(&bent, &["convert", "--format", "svg"]).out), 0);
    assert!(borders(answer(&bent, "svg").out) > 15);
}

#[test]
fn explain_blames_general_rules_and_never_a_declaration() {
    let broken = four(&format!("{TOTALS}\none-of 1 odd.r1c2")).to_string();
    let record = &pipe(&broken, &["explain", "--format", "json"]).json()[0];
    let conflict = record["conflict"].to_string();
    assert!(
        conflict.contains("everywhere:r1c1") && conflict.contains("one-of:odd.r1c2"),
        "{conflict}"
    );
    assert!(!record["conflict"].to_string().contains("hidden") && record["status"] == "unsolvable");
    let apart = "[box]\n2x2\n[constraints]\nchaos\nodd r4c4\nclone region.r1c1 / region.r3c3";
    assert_eq!(
        pipe(apart, &["explain", "--format", "json"]).json()[0]["conflict"].to_string(),
        r#"["clone:region.r1c1"]"#
    );
}

#[test]
fn hints_use_general_rules_and_agree_with_the_solution() {
    let chaos = "chaos\nchaos-arrow r1c1\nchaos-count r4c4\nchaos-arrow r3c2";
    for rules in [TOTALS, chaos] {
        let puzzle =
            Solver::new().generate(&four(rules), Default::default(), 1).unwrap().unwrap().puzzle;
        let path = Solver::new().path(&puzzle, &Entries::default()).unwrap();
        let Verdict::Unique(solution) = &path.verdict else { panic!("{puzzle}") };
        let placed: Vec<_> = path.steps.iter().flat_map(|step| &step.places).collect();
        assert_eq!(placed.len() + puzzle.clues().count(), 16, "{puzzle}");
        assert!(placed.iter().all(|&&(cell, digit)| solution[cell] == digit), "{puzzle}");
        let line = Drawing::of(&puzzle).solution(solution).line();
        assert_eq!(
            pipe(&puzzle.to_string(), &["verify", "--format", "line", "--entries", &line]).exits(0),
            "solved\n"
        );
    }
}

#[test]
fn a_dimacs_file_alone_decodes_hidden_cells_and_regions() {
    let given =
        |rules| Solver::new().generate(&four(rules), Default::default(), 1).unwrap().unwrap();
    for unique in [given(TOTALS), given("from-zero\nchaos\nchaos-arrow r1c1\nodd region.r2c1")] {
        for encoding in [Encoding::Standard, Encoding::Segments] {
            let text = |formula: Formula| {
                let mut bytes = Vec::new();
                formula.write(&mut bytes).unwrap();
                String::from_utf8(bytes).unwrap()
            };
            let solver = Solver::new().encoding(encoding);
            let blocked: Formula =
                text(solver.uniqueness_formula(&unique.puzzle).unwrap().unwrap()).parse().unwrap();
            assert_eq!(blocked.blocked().map(|grid| unique.puzzle.verify(grid)), Some(Ok(())));

            let dimacs = text(solver.formula(&unique.puzzle).unwrap());
            assert!(dimacs.starts_with("c sudoku-sat-dimacs 3\n"));
            let mut outside = varisat::Solver::new();
            outside.add_dimacs_cnf(dimacs.as_bytes()).unwrap();
            assert!(outside.solve().unwrap());
            let lits = outside.model().unwrap();
            let answer: Answer = format!(
                "SAT\n{} 0\n",
                Vec::from_iter(lits.iter().map(ToString::to_string)).join(" ")
            )
            .parse()
            .unwrap();
            assert_eq!(
                answer.decode(&dimacs.parse().unwrap()),
                Ok(Decoded::Solution(unique.solution.clone()))
            );
            if encoding == Encoding::Standard {
                assert_eq!(
                    answer.decode_standard(&unique.puzzle),
                    Ok(Decoded::Solution(unique.solution.clone()))
                );
            }
        }
    }
}
