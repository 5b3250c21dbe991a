/** The service worker's list of files, each with its hash. Those for `later` are kept once they have been asked for. */
declare const EDITION: { version: string; files: Record<string, string>; later: Record<string, string> };
