import type { TestProject } from "vitest/node";
import { hasPostgres, startPostgres } from "../postgres.js";

/** Starts one cluster for the whole run. Tests get its address with `inject("postgresUrl")`. */
export async function setup(project: TestProject) {
  if (!hasPostgres("the tests on PostgreSQL")) return undefined;
  const postgres = await startPostgres({ fsync: "off", max_connections: "400" });
  project.provide("postgresUrl", postgres.url);
  return postgres.remove;
}
