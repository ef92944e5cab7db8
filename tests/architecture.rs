//! Imports run one way, and only `web` touches the browser, the clock or entropy.
#![cfg(not(target_arch = "wasm32"))]

use std::{fs, path::Path};

use syn::{UseTree, visit::Visit};

/// Each folder of src/, and the modules beside it that it may use.
const LAYERS: [(&str, &[&str]); 3] = [
    ("store", &["rules", "game"]),
    ("app", &["rules", "game", "store"]),
    ("web", &["rules", "game", "store", "app"]),
];
const OUTSIDE_WORLD: [&str; 7] =
    ["web_sys", "js_sys", "wasm_bindgen", "gloo_", "getrandom", "std::time", "std::fs"];

/// A file of src/, by its path from the crate's root, with every path that it names.
struct Module {
    name: String,
    paths: Vec<String>,
}

impl Module {
    fn read(file: &Path) -> Self {
        let name = file.with_extension("").to_str().unwrap().replace('/', "::");
        let name = name.replacen("src", "crate", 1).trim_end_matches("::mod").to_owned();
        let mut module = Self { name, paths: Vec::new() };
        module.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
        module
    }

    fn add(&mut self, path: &str) {
        let (mut base, mut rest) = (self.name.as_str(), path);
        while let Some(after) = rest.strip_prefix("super::") {
            (base, rest) = (base.rsplit_once("::").unwrap().0, after);
        }
        self.paths.push(if rest == path { path.into() } else { format!("{base}::{rest}") });
    }

    fn add_tree(&mut self, start: &str, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => self.add_tree(&format!("{start}{}::", path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(start, tree)),
            UseTree::Name(name) => self.add(&format!("{start}{}", name.ident)),
            UseTree::Rename(rename) => self.add(&format!("{start}{}", rename.ident)),
            UseTree::Glob(_) => self.add(&format!("{start}*")),
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree("", &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Vec<String> = path.segments.iter().map(|part| part.ident.to_string()).collect();
        self.add(&names.join("::"));
        syn::visit::visit_path(self, path);
    }
}

fn modules(folder: impl AsRef<Path>) -> Vec<Module> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { modules(path) } else { vec![Module::read(&path)] })
        .collect()
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

#[test]
fn imports_run_one_way() {
    for (layer, allowed) in LAYERS {
        for Module { name, paths } in modules(format!("src/{layer}")) {
            for path in paths {
                let inside = path.strip_prefix("crate::");
                let may_use = |path| allowed.iter().chain([&layer]).any(|it| is_within(path, it));
                assert!(inside.is_none_or(may_use), "{name} uses {path}");
                let is_outside = OUTSIDE_WORLD.iter().any(|outside| path.starts_with(outside));
                assert!(layer == "web" || !is_outside, "{name} uses {path}");
            }
        }
    }
}

#[test]
fn the_page_uses_only_the_coachs_protocol() {
    let page = LAYERS.iter().flat_map(|(layer, _)| modules(format!("src/{layer}")));
    for Module { name, paths } in page.chain([Module::read(Path::new("src/bin/page.rs"))]) {
        for path in paths {
            let inside = ["dial2048_coach::", "dial2048::coach::"].map(|at| path.strip_prefix(at));
            assert!(inside.iter().flatten().all(|it| is_within(it, "protocol")), "{name}: {path}");
        }
    }
}

#[test]
fn no_part_sees_the_app() {
    for Module { name, paths } in modules("src/app/parts") {
        let is_app =
            |path: &&String| path.split("::").any(|word| word == "App" || word == "router");
        assert_eq!(paths.iter().find(is_app), None, "{name}");
    }
}

/// A folder counts as one module to those beside it, so this also holds between folders.
#[test]
fn no_two_modules_import_each_other() {
    let all = modules("src");
    let uses = |user: &Module, used: &Module| {
        let mut inside = all.iter().filter(|module| is_within(&module.name, &user.name));
        inside.any(|module| module.paths.iter().any(|path| is_within(path, &used.name)))
    };
    let parent = |module: &Module| module.name.rsplit_once("::").unwrap().0.to_owned();
    let mut circles = Vec::new();
    for a in &all {
        let beside = all.iter().filter(|b| a.name < b.name && parent(a) == parent(b));
        circles.extend(beside.filter(|b| uses(a, b) && uses(b, a)).map(|b| (&a.name, &b.name)));
    }
    assert_eq!(circles, []);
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
