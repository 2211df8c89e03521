import type pg from "pg";

export const TIMEOUT_MS = 5000;

/** pg checks the certificate in these modes, but has announced that it will stop. `verify-full` keeps the check. */
const UNCHECKED_IN_PSQL = /([?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/;
const CERTIFICATE_FAULT = /CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE/;

export function connectionSettings(url: string): pg.ClientConfig {
  const followsPsql = /[?&]uselibpqcompat=true/.test(url);
  return {
    connectionString: followsPsql ? url : url.replace(UNCHECKED_IN_PSQL, "$1verify-full"),
    connectionTimeoutMillis: TIMEOUT_MS,
    keepAlive: true,
  };
}

/** Adds the way out to an error about a certificate, which psql would have accepted with the same address. */
export function withCertificateAdvice(error: NodeJS.ErrnoException): Error {
  if (!CERTIFICATE_FAULT.test(error.code ?? "")) return error;
  return new Error(
    `its certificate was refused (${error.message.trim()}). Unlike psql, sslmode=require checks it here. ` +
      "Add sslrootcert=FILE to the address to trust its issuer, or use sslmode=no-verify to encrypt without the check",
  );
}
