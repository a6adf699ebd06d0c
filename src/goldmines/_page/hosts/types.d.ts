interface HostState {
  /** The share of the engine that has arrived. It is 1 only once the engine runs. */
  loaded: number;
  /** The code of why the engine cannot start. */
  failure: string | null;
  /** The code of why the last change could not be stored in this browser. */
  storageFailure: string | null;
  /** Whether games are stored here, and the browser has not promised to keep them. */
  mayLoseGames: boolean;
  /** A later release is `ready`, or `held` back by another tab. */
  update: "" | "ready" | "held";
}

type GameListener = { hear: (message: any) => void; lost: () => void };

interface Host {
  /** Without one, nothing reaches another device. */
  hasServer: boolean;
  state: HostState;
  catalogue(): Promise<Catalogue>;
  /** `onChange` is called whenever `state` has changed. */
  start(onChange: () => void): void;
  /** Reloads the page as the later release. */
  update(): void;
  /** A Blob is sent as it is, and any other body as JSON. */
  request(
    method: string,
    path: string,
    options?: { body?: object; token?: string | null; patienceMs?: number },
  ): Promise<any>;
  /**
   * Follows a game. `hear` is given its view at once and after each change, and who is connected,
   * which of the tokens hold seats, and any refusal. A ping is answered with who is connected.
   */
  watch(id: string, token: string, listener: GameListener): { ping(): void; close(): void };
  /** The service worker through which a phone shows notifications. */
  notificationWorker(): Promise<ServiceWorkerRegistration>;
}
