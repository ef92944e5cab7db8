//! The rules of the layout that Cargo cannot enforce by itself.
#![cfg(not(target_arch = "wasm32"))]

use std::{fs, path::Path};

use syn::{UseTree, visit::Visit};

/// A source file, by its path from its crate's root, with every path that it names.
struct Module {
    name: String,
    paths: Vec<String>,
}

impl Module {
    fn read(file: &Path) -> Self {
        let name = file.with_extension("").to_str().unwrap().replace('/', "::");
        let name = format!("crate{}", name.split_once("src").unwrap().1.trim_end_matches("::mod"));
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
        .filter(|path| path.extension().is_none_or(|extension| extension == "rs"))
        .flat_map(|path| if path.is_dir() { modules(path) } else { vec![Module::read(&path)] })
        .collect()
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

#[test]
fn the_app_and_the_store_touch_no_browser_clock_or_file() {
    let allowed = ["dial2048_board::Key", "dial2048_board::Scene", "dial2048_board::is_heavy"];
    let is_outside = |path: &&String| {
        let is_board = is_within(path, "dial2048_board") && !allowed.contains(&path.as_str());
        is_board || is_within(path, "std::time") || is_within(path, "std::fs")
    };
    for Module { name, paths } in
        ["crates/app/src", "crates/store/src"].into_iter().flat_map(modules)
    {
        assert_eq!(paths.iter().find(is_outside), None, "{name}");
    }
}

/// Anything more would put the search and its weights into the page's download.
#[test]
fn the_page_uses_only_the_coachs_protocol_and_review() {
    let allowed = ["dial2048_coach::protocol", "dial2048_coach::review"];
    let is_more = |path: &&String| {
        is_within(path, "dial2048_coach") && !allowed.iter().any(|module| is_within(path, module))
    };
    for Module { name, paths } in modules("crates/coach/src/review") {
        let is_search = |path: &&String| {
            is_within(path, "crate")
                && !["crate::protocol", "crate::review"].iter().any(|it| is_within(path, it))
        };
        assert_eq!(paths.iter().find(is_search), None, "{name}");
    }
    let page = ["crates/app/src", "src/web"].into_iter().flat_map(modules);
    for Module { name, paths } in page.chain([Module::read(Path::new("src/page.rs"))]) {
        assert_eq!(paths.iter().find(is_more), None, "{name}");
    }
}

#[test]
fn a_part_can_change_neither_the_game_nor_the_screens() {
    for file in fs::read_dir("crates/app/src/parts").unwrap().map(|entry| entry.unwrap().path()) {
        let is_forbidden =
            |path: &&String| is_within(path, "crate::app") || is_within(path, "crate::screens");
        assert_eq!(Module::read(&file).paths.iter().find(is_forbidden), None, "{file:?}");
        assert!(!fs::read_to_string(&file).unwrap().contains("&mut Session"), "{file:?}");
    }
}

/// A folder counts as one module to those beside it, so this also holds between folders.
#[test]
fn no_two_modules_import_each_other() {
    for source in [
        "src",
        "crates/app/src",
        "crates/board/src",
        "crates/room/src",
        "crates/server/src",
        "crates/store/src",
    ] {
        let all = modules(source);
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
        assert_eq!(circles, [], "in {source}");
    }
}
