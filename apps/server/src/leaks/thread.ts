/** Looking for leaks, off the thread that answers requests. */
import { serveThread } from "../runtime/thread.ts";
import { examine } from "./examine.ts";

const api = { examine };

export type LeaksThread = typeof api;
serveThread(api);
