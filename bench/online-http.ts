import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";

// Only with a timeout does Node drop an idle connection before the server does, and so never send on a closing one.
const shared = new Agent({ keepAlive: true, timeout: 60_000 });

/** Posts JSON over a kept connection. `fetch` would cost the load generator more than a move costs the server. */
export function post<Answer>(url: string, body: object, token?: string, agent = shared): Promise<Answer> {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", agent, headers }, (response) => {
      const { statusCode = 500 } = response;
      json(response).then((answer) => {
        if (statusCode < 300) resolve(answer as Answer);
        else reject(new Error(`${url} answered ${statusCode}: ${JSON.stringify(answer)}`));
      }, reject);
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}
