// Drives a headless Firefox over WebDriver BiDi, which it speaks itself.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { findProgram } from "../../scripts/programs.js";
import { type Driver, patiently, startProgram } from "./driver.js";

/** Firefox must call nobody. The last one stops whatever the others miss, since the tests use no host names. */
const PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
  "network.dns.disabled": true,
};
const LISTENING = /WebDriver BiDi listening on (ws:\S+)\s/;

export async function startFirefox(): Promise<Driver> {
  const output = startProgram(findProgram(["firefox-esr", "firefox"]), (profile) => {
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(profile, "user.js"), lines.join("\n"));
    return ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank"];
  });
  await patiently(() => output.stderr).toMatch(LISTENING);
  const send = await connect(`${LISTENING.exec(output.stderr)[1]}/session`);
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  return {
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const { result, exceptionDetails } = await send("script.evaluate", {
        // BiDi has a notation of its own for objects, but passes text as it is.
        expression: `JSON.stringify((${expression}) ?? null)`,
        target: { context },
        awaitPromise: false,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
    perform: (actions) => send("input.performActions", { context, actions }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
  };
}

async function connect(url: string) {
  const socket = new WebSocket(url);
  await once(socket, "open");
  onTestFinished(() => socket.terminate());
  socket.on("message", (text) => {
    const reply = JSON.parse(String(text));
    socket.emit(`reply ${reply.id}`, reply);
  });
  let lastId = 0;
  return async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [{ error, message, result }] = await once(socket, `reply ${lastId}`);
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
}
