//! Regions that the solver finds, against every division of a 4x4 grid.

use std::collections::BTreeSet;

use sudoku_sat::Solver;

use crate::support::{
    constraints::assert_holds_everywhere,
    four::{four, is_one_area},
    oracle::Values,
    tool::pipe,
};

/// Each cell's region, numbered from 1 in the order of their first cells.
type Division = [usize; 16];
type Holds<'a> = &'a dyn Fn(&Values, &Division) -> bool;

fn divisions(so_far: Division, pieces: &[u16], all: &mut Vec<Division>) {
    let Some(first) = so_far.iter().position(|&region| region == 0) else {
        return all.push(so_far);
    };
    let number = so_far.iter().max().unwrap() + 1;
    for piece in pieces.iter().filter(|&piece| piece >> first & 1 == 1) {
        if (0..16).all(|i| piece >> i & 1 == 0 || so_far[i] == 0) {
            divisions(
                std::array::from_fn(|i| so_far[i] + number * usize::from(piece >> i & 1)),
                pieces,
                all,
            );
        }
    }
}

/// Every Latin square, with each division that suits it.
fn constructions() -> Vec<(Values, Division)> {
    let is_piece = |bits: &u16| bits.count_ones() == 4 && is_one_area(|i| bits >> i & 1 == 1);
    let mut all = Vec::new();
    divisions([0; 16], &Vec::from_iter((0..=u16::MAX).filter(is_piece)), &mut all);
    assert_eq!(all.len(), 117);
    let latin =
        crate::support::oracle::all(&"[box]\n1x4\n[puzzle]\n................".parse().unwrap());
    let suits = |grid: &Values, division: &Division| {
        BTreeSet::from_iter(grid.iter().zip(division)).len() == 16
    };
    let pairs = latin.iter().flat_map(|grid| all.iter().map(|&division| (grid.clone(), division)));
    pairs.filter(|(grid, division)| suits(grid, division)).collect()
}

#[test]
fn each_rule_on_unknown_regions_allows_the_grids_that_some_division_suits() {
    let all = constructions();
    let seen =
        |r: &Division, arm: &[usize]| arm[1..].iter().take_while(|&&i| r[i] == r[arm[0]]).count();
    let alike =
        |r: &Division, cells: &[usize]| cells.iter().filter(|&&i| r[i] == r[cells[0]]).count();
    let cases: [(&str, Holds); 8] = [
        ("same-digits region.r1c1 / region.r2c2 / region.r3c2", &|_, r| {
            r[0] == r[5] && r[0] == r[9]
        }),
        ("cage region.r1c1 region.r1c2 region.r2c2\nodd r1c1", &|g, r| {
            BTreeSet::from([r[0], r[1], r[5]]).len() == 3 && g[0] % 2 == 1
        }),
        ("chaos-arrow r2c2\nchaos-arrow r1c1", &|g, r| {
            let arms: [&[usize]; 4] = [&[5, 1], &[5, 4], &[5, 6, 7], &[5, 9, 13]];
            g[5] == 1 + arms.iter().map(|arm| seen(r, arm)).sum::<usize>()
                && g[0] == 1 + seen(r, &[0, 1, 2, 3]) + seen(r, &[0, 4, 8, 12])
        }),
        ("chaos-arrow 1 r4c4 / r1c1 r2c2 r2c3 / r1c1 r1c2", &|g, r| {
            g[15] == seen(r, &[0, 5, 6]) + seen(r, &[0, 1])
        }),
        ("chaos-count r1c2\nchaos-count 1 r3c3 / r4c4 r4c1-r4c3", &|g, r| {
            g[1] == alike(r, &[1, 0, 2, 4, 5, 6]) && g[10] + 1 == alike(r, &[15, 12, 13, 14])
        }),
        (
            "count-distinct r1c1 / region.r1c1-r1c4\ncount-distinct r2c1 / region.r2c2..r3c3",
            &|g, r| {
                g[0] == BTreeSet::from_iter(&r[..4]).len()
                    && g[4] == BTreeSet::from([r[5], r[6], r[9], r[10]]).len()
            },
        ),
        ("clone r2c2 r3c3 r4c1 / region.r2c2 region.r3c3 region.r4c1", &|g, r| {
            [5, 10, 12].iter().all(|&i| g[i] == r[i])
        }),
        ("either chaos-arrow r1c1; chaos-count r1c1; or one-of 4 r1c1; end", &|g, r| {
            g[0] == 4
                || (g[0] == alike(r, &[0, 1, 4, 5])
                    && g[0] == 1 + seen(r, &[0, 1, 2, 3]) + seen(r, &[0, 4, 8, 12]))
        }),
    ];
    // Most Latin squares have some division, so this one is forced to bend.
    let bent = "chaos\nclone region.r1c4 / region.r2c3";
    for (rules, holds) in cases {
        let fitting = all
            .iter()
            .filter(|(grid, division)| division[3] == division[6] && holds(grid, division));
        let expected: BTreeSet<Values> = fitting.map(|(grid, _)| grid.clone()).collect();
        assert!((1..500).contains(&expected.len()), "{} grids for {rules}", expected.len());
        assert_holds_everywhere((four(&format!("{bent}\n{rules}")), expected));
    }
    let divisible = BTreeSet::from_iter(all.iter().map(|(grid, _)| grid)).len();
    assert_eq!(
        Solver::new().count(&four("chaos"), 1000).unwrap().to_string(),
        divisible.to_string()
    );
}

/// A straight piece has the cells that lie furthest from its middle.
#[test]
fn a_region_has_as_many_cells_as_there_are_digits() {
    for size in 4..=7 {
        for (start, length) in
            (1..=2).flat_map(|start| (1..=size + 1 - start).map(move |length| (start, length)))
        {
            let region = |row: usize, column: usize| format!("region.r{row}c{column}");
            let (first, piece) = (region(1, start), start..start + length);
            let mut lines = vec![format!("[box]\n1x{size}\n[constraints]\nchaos")];
            lines.extend(
                piece
                    .clone()
                    .skip(1)
                    .map(|column| format!("clone {first} / {}", region(1, column))),
            );
            let beside =
                [start - 1, piece.end].into_iter().filter(|column| (1..=size).contains(column));
            let around =
                beside.map(|column| region(1, column)).chain(piece.map(|column| region(2, column)));
            lines.extend(around.map(|other| format!("cage {first} {other}")));
            let solution = Solver::new().solve(&lines.join("\n").parse().unwrap()).unwrap();
            assert_eq!(solution.is_some(), length == size, "{lines:?}");
        }
    }
}

#[test]
fn rules_that_need_boxes_and_rules_that_need_chaos_say_so() {
    for (lines, words) in [
        ("region-sum r1c1-r1c5\nchaos", "under chaos there are none"),
        ("chaos-arrow r1c1", "it needs the line: chaos"),
        ("odd region.r1c1", "it needs the line: chaos"),
        ("hidden 0 1 region.r1c1", "is kept for the regions"),
        ("chaos\nchaos-arrow r1c1 / r1c1 r1c2 / r2c1", "start from the same one"),
        ("chaos\n[box]\n5x5", "it works up to size 16"),
    ] {
        pipe(&format!("[constraints]\n{lines}\n"), &["count"]).fails_saying(words);
    }
}
