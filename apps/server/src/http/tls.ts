import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { isIP } from "node:net";
import { createSecureContext } from "node:tls";
import { messageOf } from "../runtime/errors.ts";

export interface Tls {
  pem: { cert: Buffer; key: Buffer };
  /** The certificate's first host name that is no wildcard. */
  name?: string;
  covers(host: string): boolean;
}

export function loadTls(certFile?: string, keyFile?: string): Tls | undefined {
  if (certFile === undefined && keyFile === undefined) return undefined;
  if (!certFile || !keyFile) throw new Error("--tls-cert and --tls-key go together");
  try {
    const pem = { cert: readFileSync(certFile), key: readFileSync(keyFile) };
    // Throws where the key is not the certificate's.
    createSecureContext(pem);
    const certificate = new X509Certificate(pem.cert);
    return {
      pem,
      name: /(?:^|, )DNS:([\w.-]+)/.exec(certificate.subjectAltName ?? "")?.[1],
      covers: (host) => (isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host)) !== undefined,
    };
  } catch (error) {
    throw new Error(`cannot use --tls-cert and --tls-key: ${messageOf(error)}`);
  }
}
