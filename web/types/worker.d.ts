/** Written above the service worker by the export. */
declare const SITE: {
  build: string;
  files: string[];
  languages: { tag: string; page: string; manifest: string; pack: string }[];
  integrity: Record<string, string | undefined>;
};

/** Not every browser has it, so TypeScript does not declare it. */
interface ExtendableEvent {
  addRoutes?(rule: { condition: { requestMethod: string }; source: "network" }): Promise<void>;
}
