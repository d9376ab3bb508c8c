// Just enough of the WebDriver protocol for the engines that Playwright cannot drive.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Calls `attempt` until it gives something truthy. */
export async function eventually(attempt) {
  let problem;
  for (let tries = 0; tries < 600; tries++) {
    const result = await attempt().catch((error) => void (problem = error));
    if (result) return result;
    await sleep(100);
  }
  throw new Error(`gave up waiting for ${attempt}`, { cause: problem });
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function startSession(program, capabilities, env = {}) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore", env: { ...process.env, ...env } });
  await once(driver, "spawn");
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${program}: ${value.message}`);
    return value;
  }
  try {
    await eventually(() => call("GET", "/status"));
    const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const session = `/session/${sessionId}`;
    return {
      goto: (url) => call("POST", `${session}/url`, { url }),
      evaluate: (run, argument) =>
        call("POST", `${session}/execute/sync`, {
          script: `return (${run})(arguments[0])`,
          args: [argument],
        }),
      async pressKeys(selector, text) {
        const found = await call("POST", `${session}/element`, { using: "css selector", value: selector });
        await call("POST", `${session}/element/${Object.values(found)[0]}/value`, { text });
      },
      close: () => call("DELETE", session).finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}
