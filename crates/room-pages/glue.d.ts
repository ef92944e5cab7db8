/** What wasm-bindgen's glue gives a room's page. */
declare const wasm_bindgen: { (options: { module_or_path: string }): Promise<unknown>; start(): void };

/** What static/copies.js gives it. `write` with no value removes the copy. */
declare var copies: {
  ready: Promise<void>;
  read(key: string): string | undefined;
  write(key: string, value: string | undefined): void;
};
