/** Written into the page by the export, from standIn in app/prerender.go. */
declare const CLASSIC: {
  keyPrefix: string;
  turns: string[];
  lines: { cells: string[]; sum: string }[];
  moves: Record<string, Record<string, [label: string, announcement: string]>>;
  headlines: Record<string, string>;
  computer: string;
  words: Record<
    | "goal" | "noLine" | "and" | "loading" | "stillLoading" | "loadingMatch"
    | "notStarted" | "unsupported" | "notLoaded" | "crashed" | "retry",
    string
  >;
};

/** From the Go release's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume(): void;
}

interface Window {
  installOffer?: Event;
}
