// The parts of wasm-bindgen's output that the scripts here use.

declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  run_job(request: Uint8Array): void;
  generate_words(count: number): bigint;
};
