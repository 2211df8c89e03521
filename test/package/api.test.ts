// What programs may rely on. A change shows here as a diff; accept an addition with `npx vitest run test/package/api -u`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.js";
import { scratchFolder } from "../support/cli.js";
import { root } from "../support/doc-samples.js";
import { newSqlite, serverOn } from "../support/server.js";

/** Every export of a built entry point, with the types that they lead to. */
function declarationsOf(entry: string): string {
  const folder = scratchFolder();
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, "package.json"),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: join(root, entry),
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: { compilerOptions: { module: "nodenext", lib: ["es2023"], types: [] }, files: [entry] },
      },
      apiReport: {
        enabled: true,
        reportFileName: "report",
        reportFolder: folder,
        reportTempFolder: folder,
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) });
  const [, code] = readFileSync(join(folder, "report.api.md"), "utf8").split(/^```.*$/m);
  return `${code.replace(/^ *\/[/*].*\n/gm, "").trim()}\n`;
}

test("the library", async () => {
  await expect(declarationsOf("dist/index.d.ts")).toMatchFileSnapshot("api/library.txt");
});

test("the formats", async () => {
  // The engine's types that it leads to are in the library's snapshot.
  const own = declarationsOf("dist/formats/index.d.ts").split("\n\n");
  await expect(
    `${own
      .filter((text) => text.startsWith("export "))
      .join("\n\n")
      .trim()}\n`,
  ).toMatchFileSnapshot("api/formats.txt");
});

test("the commands", async () => {
  const lines = createProgram().commands.flatMap((command) => [
    `${command.name()} ${command.usage()}`,
    ...command.options.map(
      ({ flags, argChoices, envVar }) => `  ${[flags, argChoices?.join("|"), envVar].filter(Boolean).join("  ")}`,
    ),
  ]);
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("api/commands.txt");
});

test("the routes", async () => {
  const { url } = await serverOn(await newSqlite());
  const { paths } = await (await fetch(new URL("/api/openapi.json", url))).json();
  const fieldsOf = (part) => {
    const { properties = {}, required = [] } = part?.content["application/json"].schema ?? {};
    return `{${Object.keys(properties)
      .map((name) => (part.required && !required.includes(name) ? `${name}?` : name))
      .join(", ")}}`;
  };
  const lines = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security, requestBody, responses }]) => {
      const [[status, answer]] = Object.entries(responses);
      return [
        method.toUpperCase(),
        path,
        security && "token",
        requestBody && fieldsOf(requestBody),
        "->",
        status,
        fieldsOf(answer),
      ]
        .filter(Boolean)
        .join(" ");
    }),
  );
  await expect(`${lines.sort().join("\n")}\n`).toMatchFileSnapshot("api/routes.txt");
});
