//! ISS's and SudokuMaker's grids that are no squares, or have no rows and columns.

use serde_json::json;

use crate::support::{text::entry, tool::pipe};

#[test]
fn setters_boards_are_imported() {
    let line = |text: &str| pipe(text, &["check", "--format", "line"]);
    let raw = ".Shape~2x3~3~Raw.AllDifferent~R1C1~R1C2~R1C3.Thermo~R2C1~R2C2~R2C3.Sum~4~R1C1~R2C1.Sum~3~R1C2~R2C2";
    assert_eq!(line(raw).exits(0), "unique 312123\n");
    for (text, shape) in [
        (".Shape~6x8", "2x4 on 6x8"),
        (".Shape~8x6", "4x2 on 8x6"),
        (".Shape~6x6~9", "2x3 on 6x6 digits 9"),
        (".Shape~6x6~9.RegionSize~9", "3x3 on 6x6 digits 9"),
        (".Shape~4x7", "1x7 on 4x7"),
    ] {
        assert_eq!(entry(text).puzzle.shape().to_string(), shape);
    }
    let count = |text: &str| pipe(text, &["count", "--format", "line"]).exits(0);
    assert_eq!([count(".Shape~2x2~3"), count(".Shape~2x2~3.RegionSameValues")], ["18\n", "6\n"]);
    assert_eq!(count(".Shape~1x3~2~Raw.AntiTaxicab"), "3\n");
    assert_eq!(count(".Shape~1x2~9.GlobalEntropy"), "72\n");
    line(".Shape~1x1~0-9.~R1C1_0.Var~A~x~2x2").fails_saying("among its Vars");
    line(".Shape~4x4~4~Raw.Windoku").fails_saying("a Raw grid cannot have it");

    let custom = |elements| {
        let puzzle = json!({"type": "custom", "width": 3, "height": 2, "minDigit": 0, "maxDigit": 2, "cells": [], "constraints": elements});
        count(&json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string())
    };
    assert_eq!([custom(json!([])), custom(json!([{"type": 2003}]))], ["729\n", "12\n"]);
    // The X-sum stands left of the second row.
    assert_eq!(custom(json!([{"type": 502, "clues": [{"outerCell": 10, "value": 4}]}])), "81\n");
}
