// What build.js puts into the page's script.
declare const PACKED_ENGINE: string;
declare const WORKER_SOURCE: string;
