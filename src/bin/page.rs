//! The page's wasm module. Natively there is no page, and this does nothing.

fn main() {
    #[cfg(target_arch = "wasm32")]
    dial2048::web::mount();
}
