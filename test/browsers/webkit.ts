// Drives WebKitGTK's MiniBrowser over classic WebDriver. It has no headless mode, so it gets a virtual display.

import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "vitest";
import { type Driver, patiently, startProgram } from "./driver.js";

export async function startWebKit(): Promise<Driver> {
  // Xvfb picks a free display, and prints its number once it is ready.
  const display = startProgram("Xvfb", () => ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]);
  await patiently(() => display).toMatchObject({ stdout: expect.stringMatching(/^\d+\n/) });
  const port = await freePort();
  startProgram("WebKitWebDriver", () => ["--host=127.0.0.1", `--port=${port}`], {
    DISPLAY: `:${display.stdout.trim()}`,
  });

  async function send(path: string, body?: object) {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await patiently(() => send("status")).toMatchObject({ ready: true });
  const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    perform: (actions) => send(`${session}/actions`, { actions }),
    screenshot: () => send(`${session}/screenshot`),
  };
}

/** The driver cannot be asked to pick one. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
