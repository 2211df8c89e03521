import { backoffMs } from "./backoff.js";

/** The server said no, or could not be reached at all (status 0). */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  /** How long the server asked to be left alone. */
  readonly retryAfterMs: number;

  constructor(status: number, code: string, message: string, retryAfterMs = 0) {
    super(message);
    this.status = status;
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }
}

const TIMEOUT_MS = 8000;
/** Every command is safe to repeat, so a lost reply costs only time. */
const TRIES = 8;
/** Rather than wait longer than this in silence, the page shows the refusal. */
const LONGEST_WAIT_MS = 60_000;
const PASSING_STATUSES = [0, 429, 502, 503, 504];

/** Beside the page, so that both may be served from a folder. */
export function apiUrl(path: string): URL {
  return new URL(`api/${path}`, location.href);
}

export interface Call {
  readonly body?: object;
  readonly token?: string | undefined;
  readonly tries?: number;
}

export async function call<Answer>(path: string, { body, token, tries = TRIES }: Call = {}): Promise<Answer> {
  for (let tried = 1; ; tried++) {
    try {
      return await callOnce(path, body, token);
    } catch (error) {
      const refused = error instanceof ApiError ? error : new ApiError(0, "unreachable", String(error));
      const mayPass = PASSING_STATUSES.includes(refused.status) && refused.retryAfterMs <= LONGEST_WAIT_MS;
      if (tried >= tries || !mayPass) throw refused;
      await new Promise((resolve) => setTimeout(resolve, backoffMs(tried, refused.retryAfterMs)));
    }
  }
}

async function callOnce<Answer>(path: string, body: object | undefined, token: string | undefined): Promise<Answer> {
  const response = await fetch(apiUrl(path), {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  const retryAfterMs = 1000 * (Number(response.headers.get("retry-after")) || 0);
  const isOurs = response.headers.get("content-type")?.includes("json");
  if (!isOurs) throw new ApiError(response.status, "no-server", response.statusText, retryAfterMs);
  const answer = await response.json();
  if (response.ok) return answer;
  throw new ApiError(response.status, answer.error?.code, answer.error?.message, retryAfterMs);
}
