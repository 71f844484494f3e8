//! Builds the workbench as static files for any host, with the library as WebAssembly.
//!
//!     cargo run --features site --example site -- target/site

use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// The line of the page that says where its questions go.
const ENGINE: &str = r#"<meta name="engine" content="server">"#;

fn main() -> Result<()> {
    let folder = env::args_os().nth(1).context("name the folder to write")?;
    let (folder, root) = (Path::new(&folder), Path::new(env!("CARGO_MANIFEST_DIR")));

    let cargo = env::var_os("WASM_CARGO").unwrap_or(env!("CARGO").into());
    let status = Command::new(&cargo)
        .current_dir(root)
        .args(["rustc", "--lib", "--crate-type", "cdylib", "--profile", "site", "--locked"])
        .args(["--no-default-features", "--features", "wasm"])
        .args(["--target", TARGET, "--target-dir", "target/wasm"])
        .env("RUSTC", Path::new(&cargo).with_file_name("rustc"))
        .status()?;
    ensure!(status.success(), "the library did not build; try `rustup target add {TARGET}`");

    Bindgen::new()
        .input_path(root.join("target/wasm").join(TARGET).join("site/sudoku_sat.wasm"))
        .web(true)?
        .remove_name_section(true)
        .generate(folder)?;
    for file in fs::read_dir(root.join("src/page"))? {
        let file = file?;
        let text = fs::read_to_string(file.path())?;
        let text = text.replace(ENGINE, &ENGINE.replace("server", "worker"));
        fs::write(folder.join(file.file_name()), text)?;
    }
    println!("{}", folder.display());
    Ok(())
}
