/** Written above the service worker by the export. */
declare const SITE: {
  build: string;
  files: string[];
  languages: { tag: string; page: string; manifest: string; pack: string }[];
  integrity: Record<string, string | undefined>;
};
