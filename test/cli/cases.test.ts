// Cases with known answers. Those marked "published" name their source; the rest come from an independent program.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { laddersJson, runBuiltJson, scratchFolder } from "../support/cli.js";

const folder = new URL("../cases/", import.meta.url);

function expectToHold(got, want, tolerance, path = "") {
  if (typeof want === "number") {
    expect(got, path).toBeTypeOf("number");
    expect(Math.abs(got - want), `${path}: ${got}`).toBeLessThanOrEqual(tolerance ?? 1e-9 * Math.abs(want) + 1e-12);
  } else if (typeof want !== "object" || want === null) {
    expect(got, path).toBe(want);
  } else {
    if (Array.isArray(want)) expect(got, path).toHaveLength(want.length);
    if (path.endsWith("jumps")) for (const jumps of [got, want]) jumps.sort((a, b) => a.from - b.from);
    for (const key of Object.keys(want)) expectToHold(got?.[key], want[key], tolerance, `${path}.${key}`);
  }
}

function bytesOf({ text, repeat = 1, encoding }) {
  return encoding === "utf-16" ? Buffer.from(`\ufeff${text}`, "utf16le") : Buffer.from(text.repeat(repeat));
}

describe.each(readdirSync(folder))("%s", (name) => {
  it.each(JSON.parse(readFileSync(new URL(name, folder), "utf8")))("$id", async (known) => {
    const cwd = scratchFolder();
    if (known.file) writeFileSync(join(cwd, known.file.name), bytesOf(known.file));
    const args = known.args.map((arg) => arg.replace("{file}", known.file?.name));
    // A simulation's threads load their code from the build.
    const run = args[0] === "simulate" ? runBuiltJson : laddersJson;
    const { status, json } = await run(args, { cwd });

    expect({ status, code: json.error?.code }).toEqual({ status: known.error ? 1 : 0, code: known.error });
    if (known.expect) expectToHold(json, known.expect, known.tolerance);
    const said = json.error?.message ?? (json.warnings ?? []).map(({ message }) => message).join(" ");
    if ("warns" in known) expect(said !== "").toBe(known.warns);
    for (const text of known.mentions ?? []) expect(said).toContain(text);
  });
});
