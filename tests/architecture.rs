//! Imports run one way, and only `web` touches the browser, the clock or entropy.
#![cfg(not(target_arch = "wasm32"))]

use std::{fs, path::Path};

/// Each folder of src/, and what it may import. The page never imports the search.
const LAYERS: [(&str, &[&str]); 3] = [
    ("store", &["rules", "game"]),
    ("app", &["rules", "game", "store", "coach::protocol"]),
    ("web", &["rules", "game", "store", "app", "coach::protocol"]),
];
const OUTSIDE_WORLD: [&str; 6] =
    ["web_sys", "js_sys", "wasm_bindgen", "getrandom::", "std::time", "std::fs"];

/// The code of each Rust file under `folder`, with its path and how many modules deep it is.
fn sources(folder: &Path, depth: usize) -> Vec<(String, usize, String)> {
    let read = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let code: Vec<&str> =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (
            path.display().to_string(),
            depth + usize::from(!path.ends_with("mod.rs")),
            code.join("\n"),
        )
    };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| match path.extension() {
        None => sources(&path, depth + 1),
        Some(extension) if extension == "rs" => vec![read(&path)],
        Some(_) => Vec::new(),
    });
    files.collect()
}

#[test]
fn imports_run_one_way() {
    for (layer, allowed) in LAYERS {
        for (file, depth, code) in sources(&Path::new("src").join(layer), 1) {
            for path in code.split("crate::").skip(1) {
                let is_allowed =
                    allowed.iter().chain([&layer]).any(|allowed| path.starts_with(allowed));
                assert!(is_allowed, "{file} imports crate::{}", path.lines().next().unwrap());
            }
            assert!(
                !code.contains(&"super::".repeat(depth)),
                "{file} climbs out of {layer} with super::"
            );
            for name in OUTSIDE_WORLD {
                assert!(layer == "web" || !code.contains(name), "{file} uses {name}");
            }
        }
    }
}

#[test]
fn every_folder_of_src_is_a_layer() {
    for entry in fs::read_dir("src").unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            name == "lib.rs" || name == "bin" || LAYERS.iter().any(|(layer, _)| *layer == name),
            "{name}"
        );
    }
}
