/** The engine's files by name, as the site's builder lists them. A path starts at the site's top. */
type EngineFiles = Record<string, { path: string; size: number }>;

type Asked = { number: number; method: string; path: string; token: string; body: Blob | string };
type ToWorker = { request: Asked } | { watch: string } | { unwatch: string };

type FromWorker =
  | { loaded: number }
  | { failure: string }
  | { storageFailure: string | null }
  | { number: number; reply: string }
  | { id: string; message: string };

/** What the site's builder writes into the service worker. */
interface SiteRelease {
  name: string;
  index: string;
  /** Each file's path from the site's top, with its hash. */
  files: Record<string, string>;
}
