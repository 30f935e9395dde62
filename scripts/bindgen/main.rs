//! Takes the arguments that Trunk and `scripts/build` give to `wasm-bindgen`, and refuses any other.

use std::error::Error;
use std::path::PathBuf;

use pico_args::Arguments;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = Arguments::from_env();
    if arguments.contains("--version") {
        println!("wasm-bindgen {}", wasm_bindgen_shared::version());
        return Ok(());
    }
    let mut bindgen = Bindgen::new();
    let target: String = arguments.value_from_str("--target")?;
    let folder: PathBuf = arguments.value_from_str("--out-dir")?;
    if let Some(name) = arguments.opt_value_from_str::<_, String>("--out-name")? {
        bindgen.out_name(&name);
    }
    bindgen
        .web(true)?
        .typescript(!arguments.contains("--no-typescript"))
        .demangle(!arguments.contains("--no-demangle"))
        .remove_name_section(arguments.contains("--remove-name-section"));
    match (target.as_str(), arguments.finish().as_slice()) {
        ("web", [wasm]) => Ok(bindgen.input_path(wasm).generate(folder)?),
        (_, others) => Err(format!("expected --target web and one file, not {target} and {others:?}").into()),
    }
}
