import { ownPath } from "./page_data.js";

export class Refusal extends Error {
  /** @param {{code: string, message: string, opens_at?: string}} body */
  constructor(body) {
    super(body.message);
    this.code = body.code;
    this.opensAt = body.opens_at;
  }
}

const TIMEOUT_MS = 8000;

/**
 * One request. Throws a Refusal, whose code is `unavailable` when there was no proper answer.
 * @param {string} method
 * @param {string} path Below /api.
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
  let response, answer;
  try {
    response = await fetch(ownPath(`/api${path}`), {
      method,
      headers: { "Content-Type": "application/json", "X-CSRFToken": token },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = await response.json();
  } catch {
    throw new Refusal({ code: "unavailable", message: gettext("No connection. Try again in a moment.") });
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/** Whether the server can be reached and is fit to serve. */
export async function serverIsUp() {
  try {
    const { status } = await fetch(ownPath("/healthz"), { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
    return status < 500;
  } catch {
    return false;
  }
}

/**
 * How long to wait before another try: longer each time, and never in step with everyone else.
 * @param {number} failures
 */
export function backoffMs(failures) {
  return Math.min(3000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}

/**
 * A request that is safe to repeat, sent until the server has answered it.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {(offline: boolean) => void} [report]
 */
export async function insist(method, path, body, report) {
  for (let failures = 0; ; failures++) {
    let offline = false;
    try {
      return await request(method, path, body);
    } catch (error) {
      offline = error instanceof Refusal && error.code === "unavailable";
      if (!offline) throw error;
    } finally {
      if (offline || failures) report?.(offline);
    }
    await new Promise((resolve) => setTimeout(resolve, backoffMs(failures)));
  }
}
