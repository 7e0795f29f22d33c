/** By name alone: any other name that resolves to this machine today may resolve elsewhere tomorrow. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** Whoever is on the network, or runs a proxy on the way, can read what is sent there. */
export function isUnencrypted(address: string): boolean {
  const url = new URL(address);
  return url.protocol === "http:" && !isLoopback(url);
}
