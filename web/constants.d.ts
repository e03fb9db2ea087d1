// What bundle.js puts into the page's script.
declare const PACKED_ENGINE: string;
declare const WORKER_SOURCE: string;
/** The text of each file in listings/, by its name. */
declare const LISTINGS: Record<string, string>;
