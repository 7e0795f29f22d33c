/** How a CLI and a server of different releases find out whether they can work together. It loads no zod. */

/** Raised when a CLI sends something that an earlier server would misread. */
export const PROTOCOL = 1;
/** Raised when the server stops understanding earlier CLIs. */
export const OLDEST_PROTOCOL = 1;

/** On the CLI's requests. */
export const PROTOCOL_HEADER = "downlink-protocol";
/** On the server's replies. */
export const RELEASE_HEADER = "downlink-version";
