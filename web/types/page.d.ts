// The export writes these constants into the page: see web/document.go.

declare const KEY_PREFIX: string;
declare const LINK_PATTERN: string;
declare const LANGUAGES: Language[];
declare const PACK: Pack;
declare const NOT_FOUND: Record<string, string[]>;

interface Language {
  tag: string;
  name: string;
  direction: string;
  page: string;
  manifest: string;
  pack: string;
  integrity: string;
}

interface Pack {
  body?: string;
  words: Record<"title" | "loading" | "retry" | Cause | EarlyWord, string>;
  file: string;
}

/** A Cause is the reason why the wasm is not running. */
type Cause = "notLoaded" | "noWasm" | "fromFile" | "unsupported" | "crashed";

/** An EarlyWord is a key of the Go field Shell.ScriptWords. */
type EarlyWord = "nameX" | "nameO" | "turnX" | "turnO" | "you" | "yourTurn" | "computer" | "computerComing" | "free" | "loadingGame";

/** This class comes from the Go release's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume(): void;
  _scheduledTimeouts: Map<number, number>;
}

interface WindowEventMap {
  /** This event fires when the page has been replaced by its version in another language. */
  translated: Event;
}

interface Window {
  installOffer?: Event;
}
