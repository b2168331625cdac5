/** Written above the service worker by the export. */
declare const SITE: {
  build: string;
  files: string[];
  integrity: Record<string, string | undefined>;
};
