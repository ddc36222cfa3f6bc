// What the build tells the service worker.
declare const SITE: { version: string; files: string[] };
