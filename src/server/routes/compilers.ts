// How Fastify turns the routes' schemas into code. Left to itself, it spends much of the server's start on that.

import type { FastifyServerOptions } from "fastify";

type Ajv = Parameters<NonNullable<NonNullable<FastifyServerOptions["ajv"]>["onCreate"]>>[0];

export const schemaCompilers: Pick<FastifyServerOptions, "ajv" | "schemaController"> = {
  // Checking our own schemas against the standard would take a third of the time that starting does.
  ajv: { customOptions: { coerceTypes: false, validateSchema: false }, onCreate: compileOnFirstUse },
  // Answers' schemas are for the OpenAPI document. They are sent whole, so that a new field cannot be lost on the way.
  schemaController: { compilersFactory: { buildSerializer: () => () => (answer) => JSON.stringify(answer) } },
};

/** A route's schema is compiled by its first request, which takes a few milliseconds. */
function compileOnFirstUse(ajv: Ajv): void {
  const compileNow = ajv.compile.bind(ajv);
  Object.assign(ajv, {
    compile(schema: object) {
      let compiled: ReturnType<typeof compileNow> | undefined;
      return (data: unknown) => {
        compiled ??= compileNow(schema);
        return compiled(data) || { error: compiled.errors };
      };
    },
  });
}
