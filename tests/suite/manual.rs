//! The manual's examples print what it says they print.

#[test]
fn the_manuals_examples_are_true() {
    trycmd::TestCases::new().case("docs/code.md");
}
