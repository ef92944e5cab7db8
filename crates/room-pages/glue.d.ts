/** What wasm-bindgen's glue gives a room's page. */
declare const wasm_bindgen: { (options: { module_or_path: string }): Promise<unknown>; start(): void };
