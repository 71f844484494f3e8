//! A setter's drawings, through every format and the workbench.

use serde_json::{Value, json};
use sudoku_sat::Solver;

use crate::support::{
    pad::{RULES, SOLUTION, grid, sample, text},
    text::entry,
    tool::pipe,
};

const OWN: &str = r#"[puzzle]
1...............
[drawings]
line r1c1 r1c2.5 r0c3 thickness=0.2 stroke=#ff000080 dashed
arrow r2c2 r3c3 size=0.3 stroke=#00ff00
circle r1.5c1.5 size=0.5x0.7 angle=45 stroke=#000000 fill=#ffffff over "1 # 2; \"3\"\n[end]"
rectangle r4c4 size=1 fill=#0000ff decoration
text r5c-0.25 font=0.5 ink=#123456 "é<&>"
cage r3c1 r4c1 stroke=#000000 "A"
region r1c4 r2c4 stroke=#000000
path r0.5c0.5 stroke=#000000 "M0 0Q32 64 64 0"
"#;

#[test]
fn drawings_survive_every_format() {
    let pad = sample(RULES, Some(SOLUTION)).to_string();
    let mut general = sample("Digits along a green line alternate between odd and even.", None);
    general["cages"] = json!([{"cells": [[0, 1], [2, 0]], "unique": true, "hidden": true}]);
    for input in [OWN, &pad, &general.to_string()] {
        let original = entry(input);
        for format in ["grid", "json", "svg", "html", "fpuzzles"] {
            let copy = entry(&pipe(input, &["convert", "--format", format]).exits(0));
            assert_eq!(
                (&copy.puzzle, &copy.about),
                (&original.puzzle, &original.about),
                "{format}"
            );
        }
    }
    let drawings = OWN.split_once("[drawings]").unwrap().1;
    assert!(pipe(OWN, &["convert"]).out.contains(drawings));
}

#[test]
fn a_clue_is_drawn_once_and_as_its_setter_drew_it() {
    let input = sample(RULES, Some(SOLUTION)).to_string();
    let svg = entry(&input).drawing().svg();
    let picture = svg.split_once("><rect").unwrap().1;
    assert_eq!(picture.matches("<polyline").count(), 2, "{picture}");
    assert!(
        picture.contains(r##"points="24.0,120.0 72.0,120.0" stroke="#67f067""##)
            && !picture.contains("<circle")
    );
    assert!(
        pipe(&input, &["convert", "--format=html", "--answers"])
            .out
            .matches(r##"stroke="#67f067""##)
            .count()
            == 2
    );

    let link = pipe(&input, &["convert", "--format=fpuzzles"]).out;
    let units = lz_str::decompress_from_base64(link.trim().split_once("load=").unwrap().1).unwrap();
    let json: Value = serde_json::from_str(&String::from_utf16_lossy(&units)).unwrap();
    assert_eq!(
        (json["line"].as_array().unwrap().len(), &json["line"][0]["outlineC"]),
        (1, &json!("#67f067"))
    );
    assert_eq!((&json["rectangle"][0]["cells"], &json["circle"]), (&json!(["R4C4"]), &Value::Null));
}

#[test]
fn the_other_formats_keep_their_drawings() {
    let mut cells = vec![vec![json!({}); 4]; 4];
    cells[3][3] = json!({"c": "#D0D0FF"});
    let fpuzzles = json!({"size": 4, "grid": cells,
        "whispers": [{"lines": [["R1C1", "R1C2"]]}], "line": [{"lines": [["R1C1", "R1C2"]], "outlineC": "#ffa600", "width": 0.4}],
        "text": [{"cells": ["R0C1", "R0C2"], "value": "?", "size": 0.5}], "cage": [{"cells": ["R3C1"], "value": "a"}]});
    let maker = json!({"formatVersion": "1.5.0", "puzzle": {"size": 4, "cells": [], "constraints": [
        {"type": 401, "lines": [[0, 1]], "style": {"color": "#ffa600", "thickness": 0.2}},
        {"type": 401, "lines": [[8, 9]], "style": {"color": "#67f067", "thickness": 0.2}},
        {"type": 2001, "cages": [{"cells": [8], "value": "a"}]},
        {"type": 2002, "symbols": [[1, -0.5, 1], [3.5, 3.5]], "params": [
            {"type": "rectangle", "width": 1, "height": 1, "fill": "#D0D0FF"}, {"type": "text", "text": "?", "size": 0.39},
        ]},
    ]}});
    for json in [fpuzzles, maker] {
        let written = pipe(&json.to_string(), &["convert"]).out;
        for line in [
            "line r1c1 r1c2 thickness=0.2 stroke=#ffa600 decoration\n",
            "rectangle r4c4 size=1 fill=#d0d0ff\n",
            "text r0c1.5 font=0.39 over \"?\"\n",
            "cage r3c1 stroke=#000000 over \"a\"\n",
        ] {
            assert!(written.contains(line), "{line} in {written}");
        }
        assert!(!written.contains("#67f067"));
    }
}

#[test]
fn texts_and_colours_are_never_markup() {
    let attack = "\"/><script>alert(1)</script>";
    let mut shape = text([0.5, 0.5], attack);
    for key in ["backgroundColor", "borderColor", "color", "fontSize", "angle"] {
        shape[key] = attack.into();
    }
    let json = grid(
        4,
        json!({"overlays": [shape], "cages": [{"cells": [[0, 0]], "value": attack, "fontC": attack}],
        "lines": [{"d": attack, "color": "red"}, {"wayPoints": [[0, 0], [1, 1]], "color": "url(https://example.com/)"}]}),
    );
    for format in ["svg", "html"] {
        let out = pipe(&json.to_string(), &["convert", "--format", format]).exits(0);
        assert!(
            !out.contains("<script")
                && !out.contains("example.com")
                && out.contains("&lt;script&gt;"),
            "{out}"
        );
    }
}

#[test]
fn a_slip_in_a_drawing_names_its_line() {
    for (line, cause) in [
        ("lien r1c1 r1c2", "starts with one of line"),
        ("line r1c1 r1x2 stroke=red", "not a place"),
        ("line r1c1 r1c2 stroke=rde", "needs a colour"),
        ("line r1c1 r1c2", "cannot be seen"),
        ("circle r1c1 radius=1", "has no \"radius=1\""),
        ("text r1c1 \"open", "JSON string"),
    ] {
        let run = pipe(&format!("[puzzle]\n1...............\n[drawings]\n\n{line}\n"), &["check"]);
        run.fails_saying(cause);
        run.fails_saying("<stdin>:5:");
    }
}

fn view(input: &Value, mut edit: Value) -> Value {
    let ask = |question: &Value| -> Value {
        serde_json::from_str(&Solver::new().respond(&question.to_string()).unwrap()).unwrap()
    };
    let opened = ask(&json!({"question": "open", "input": input.to_string()}));
    (edit["question"], edit["text"]) = ("view".into(), opened["text"].clone());
    ask(&edit)
}

#[test]
fn the_workbench_keeps_drawings_in_step_with_its_edits() {
    let opened = view(&sample(RULES, Some(SOLUTION)), json!({}));
    let fields = &opened["fields"];
    assert_eq!(
        view(fields, json!({"give": {"r1c1": [1]}}))["fields"]["drawings"],
        fields["drawings"]
    );

    let without_dot = view(
        fields,
        json!({"constraints": ["whisper 3 r3c1 r3c2", "thermo r1c1-r1c4", "odd r4c2"]}),
    );
    let names = |view: &Value| {
        Value::from_iter(view["families"].as_array().unwrap().iter().map(|family| {
            format!("{}={}", family["name"].as_str().unwrap(), family["meaning"].as_str().unwrap())
        }))
    };
    assert_eq!(
        names(&without_dot),
        json!(["green lines=whisper 3", "grey thermometers=thermo", "red squares="])
    );
    assert_eq!(without_dot["svg"].as_str().unwrap().matches("<circle").count(), 1);

    let said = view(fields, json!({"meaning": "green lines: each-pair \"a < b\""}));
    assert_eq!(
        said["fields"]["constraints"],
        "each-pair \"a < b\" r3c1 r3c2; ratio r2c3 r2c4; thermo r1c1 r1c2 r1c3 r1c4"
    );
    assert_eq!(
        (&said["families"][0]["isOpen"], &said["fields"]["solution"]),
        (&json!(false), &json!(SOLUTION))
    );
    assert!(
        view(fields, json!({"meaning": "green lines: sandwich 3"}))["error"]
            .as_str()
            .unwrap()
            .contains("whole row")
    );
}
