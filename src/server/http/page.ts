import { fileURLToPath } from "node:url";
import helmet from "@fastify/helmet";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { cacheAssets } from "./asset-cache.js";

const PAGE = fileURLToPath(new URL("../../../dist/web", import.meta.url));

/** Serves the built page, under a policy that lets it reach no other host. */
export async function servePage(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    // Helmet's defaults assume HTTPS, and would break the page over plain HTTP on a home network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", "data:", "blob:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        frameAncestors: ["'self'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  cacheAssets(app);
  await app.register(fastifyStatic, {
    root: PAGE,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      // Otherwise a shared cache could give the compressed copy to a client that cannot read it.
      response.setHeader("vary", "Accept-Encoding");
      // An asset's name holds its hash, so it never changes.
      response.setHeader(
        "cache-control",
        /[\\/]assets[\\/][^\\/]+$/.test(path) ? "max-age=31536000, immutable" : "no-cache",
      );
    },
  });
}
