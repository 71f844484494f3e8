use proptest::prelude::*;
use rand::{RngExt, seq::SliceRandom};

use crate::support::{
    random::{self, Random},
    shipped_path,
    tool::{pipe, run},
};

fn canonical(lines: &[String], options: &[&str]) -> Vec<String> {
    let out = pipe(&lines.join("\n"), &[&["convert", "--canonical"], options].concat()).exits(0);
    out.lines().map(str::to_owned).collect()
}

fn permutations(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![vec![]], |shorter, item| {
        let insert =
            |order: &Vec<usize>, place| [&order[..place], &[item], &order[place..]].concat();
        shorter.iter().flat_map(|order| (0..=item).map(move |place| insert(order, place))).collect()
    })
}

/// Every order of lines that keeps runs of this length together.
fn line_orders(size: usize, run: usize) -> Vec<Vec<usize>> {
    let keeps_runs = |order: &Vec<usize>| {
        order.chunks(run).all(|lines| lines.iter().all(|line| line / run == lines[0] / run))
    };
    permutations(size).into_iter().filter(keeps_runs).collect()
}

fn arranged(
    line: &str,
    rows: &[usize],
    columns: &[usize],
    names: &[usize],
    transposes: bool,
) -> String {
    let cell = |row: usize, column: usize| {
        let place = if transposes { column * rows.len() + row } else { row * rows.len() + column };
        match line.as_bytes()[place] {
            b'.' => '.',
            digit => char::from(b'1' + names[usize::from(digit - b'1')] as u8),
        }
    };
    rows.iter().flat_map(|&row| columns.iter().map(move |&column| cell(row, column))).collect()
}

fn shuffled(size: usize, run: usize, random: &mut Random) -> Vec<usize> {
    let mut runs: Vec<Vec<usize>> = Vec::from_iter(0..size).chunks(run).map(Vec::from).collect();
    runs.shuffle(random);
    runs.iter_mut().for_each(|lines| lines.shuffle(random));
    runs.concat()
}

/// Givens of any density, a fifth of the time with clashes.
fn scattered(size: usize, random: &mut Random) -> String {
    let chance = [0.05, 0.2, 0.3, 0.6, 1.0][random.random_range(0..5)];
    let mut line = sudoku_sat::Drawing::of(&random::planted(size, chance, random).0).line();
    for _ in 0..if random.random_bool(0.2) { size } else { 0 } {
        let place = random.random_range(0..line.len());
        line.replace_range(place..=place, "1");
    }
    line
}

fn by_first_appearance(line: String) -> String {
    let mut seen = vec!['.'];
    let mut rename = |digit| {
        if !seen.contains(&digit) {
            seen.push(digit);
        }
        b".123456"[seen.iter().position(|&other| other == digit).unwrap()] as char
    };
    line.chars().map(&mut rename).collect()
}

proptest! {
    #![proptest_config(random::cases(3))]

    #[test]
    fn a_4x4_gets_the_least_of_all_its_forms(mut random in random::source()) {
        let lines: Vec<String> = (0..40).map(|_| scattered(4, &mut random)).collect();
        let orders = line_orders(4, 2);
        for (line, form) in lines.iter().zip(canonical(&lines, &["--box", "2x2"])) {
            let mut all = Vec::new();
            for names in permutations(4) {
                for (rows, columns) in orders.iter().flat_map(|rows| orders.iter().map(move |columns| (rows, columns))) {
                    all.extend([false, true].map(|transposes| arranged(line, rows, columns, &names, transposes)));
                }
            }
            prop_assert_eq!(Some(form), all.into_iter().min());
        }
    }

    #[test]
    fn so_does_a_6x6_whichever_way_its_boxes_lie(mut random in random::source()) {
        let lines: Vec<String> = (0..10).map(|_| scattered(6, &mut random)).collect();
        let (same, forms) = (Vec::from_iter(0..6), canonical(&lines, &["--box", "2x3"]));
        let (row_orders, column_orders) = (line_orders(6, 2), line_orders(6, 3));
        for (line, form) in lines.iter().zip(&forms) {
            let pairs = row_orders.iter().flat_map(|rows| column_orders.iter().map(move |columns| (rows, columns)));
            let least = pairs.map(|(rows, columns)| by_first_appearance(arranged(line, rows, columns, &same, false))).min();
            prop_assert_eq!(Some(form), least.as_ref());
        }
        let transposed: Vec<String> = lines.iter().map(|line| arranged(line, &same, &same, &same, true)).collect();
        prop_assert_eq!(canonical(&transposed, &["--box", "3x2"]), forms);
    }

    #[test]
    fn a_disguised_9x9_keeps_its_form(mut random in random::source()) {
        let lines: Vec<String> = (0..40).map(|_| scattered(9, &mut random)).collect();
        let disguise = |line: &String| {
            let [rows, columns, names] = [3, 3, 9].map(|run| shuffled(9, run, &mut random));
            arranged(line, &rows, &columns, &names, random.random())
        };
        let (disguised, forms): (Vec<String>, _) = (lines.iter().map(disguise).collect(), canonical(&lines, &[]));
        prop_assert_eq!(&canonical(&disguised, &[]), &forms);
        for (line, form) in lines.iter().zip(&forms) {
            prop_assert!(form <= line && form.matches('.').count() == line.matches('.').count());
        }
    }
}

#[test]
fn the_form_is_a_line_of_digits_whatever_the_layout_and_alphabet() {
    let out = pipe(
        "A . . D\n. . . .\n. . . .\n. . . B\n",
        &["convert", "--canonical", "--symbols", "ABCD"],
    );
    assert_eq!(out.exits(0), ".......1.....2.3\n");
}

#[test]
fn other_puzzles_are_errors_and_the_rest_are_still_answered() {
    let pencilmarks = "12..".to_owned() + &"1234".repeat(15);
    for other in ["killer", "jigsaw", "16x16", "anti-knight"]
        .map(shipped_path)
        .into_iter()
        .chain([pencilmarks])
    {
        let result =
            run(&["convert", "--canonical", "--format", "line", &other, "1234341221434321"]);
        assert!(result.err.contains("only classic 4x4, 6x6 and 9x9"), "{}", result.err);
        assert_eq!(result.exits(2), "invalid\n1234341221434321\n");
    }
}
