import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { failureOf } from "../../task/index.js";
import { messageOf, SurefootError } from "../../util/index.js";
import { validated } from "../admit.js";
import type { Log } from "../log.js";
import { checkAccess, type Keys, SAFETY_HEADERS } from "./access.js";
import { readJson } from "./body.js";
import { statusFor } from "./errors.js";
import { openApiDocument } from "./openapi.js";
import type { Route, Services } from "./route.js";
import { ROUTES } from "./routes.js";

type Env = { Bindings: HttpBindings };

const RETRY_AFTER_SECONDS = "5";
const FAULT = new SurefootError("unexpected", "Surefoot met a fault. Its log says more.");

export function createApp(given: Omit<Services, "openApi">, keys: Keys, log: Log): Hono<Env> {
  let document: object | undefined;
  const services: Services = { ...given, openApi: () => (document ??= openApiDocument(ROUTES)) };

  /** The key is checked before the body is read. */
  async function serve(route: Route, c: Context<Env>): Promise<Response> {
    if (route.key) checkAccess(c.req, route.key, keys);
    // Hono answers HEAD by dropping a GET's body, which would leave a stream or a file open.
    if (route.key && c.req.method === "HEAD") return c.body(null, 405, { allow: "GET" });
    const query = route.query && validated(route.query, c.req.query());
    const sent = route.body && (await readJson(c.env.incoming));
    const body = route.body && !route.checksOwnBody ? validated(route.body, sent) : sent;
    const reply = await route.handle({ ...services, c, query, body, param: (name) => c.req.param(name) ?? "" });
    return reply instanceof Response ? reply : c.json(reply, route.status ?? 200);
  }

  function refuse(error: unknown, c: Context<Env>): Response {
    const status = error instanceof SurefootError ? statusFor(error.code) : 500;
    if (status === 500) log("error", "fault", { why: messageOf(error) });
    if (status === 401) c.header("www-authenticate", "Bearer");
    if (status === 429 || status === 503) c.header("retry-after", RETRY_AFTER_SECONDS);
    return c.json({ error: failureOf(error instanceof SurefootError ? error : FAULT) }, status);
  }

  /** Requests are logged and counted by their route's pattern, since a path may hold a token. */
  function observed(name: string, answer: (c: Context<Env>) => Promise<Response>, quiet = false): typeof answer {
    return async (c) => {
      const started = performance.now();
      const response = await answer(c).catch((error) => refuse(error, c));
      for (const [header, value] of Object.entries(SAFETY_HEADERS)) response.headers.set(header, value);
      const { status } = response;
      services.metrics.countRequest(name, status);
      if (!quiet || status >= 400)
        log("info", "request", { route: name, status, ms: Math.round(performance.now() - started) });
      return response;
    };
  }

  const app = new Hono<Env>();
  for (const route of ROUTES) {
    const name = `${route.method.toUpperCase()} ${route.path}`;
    const answer = observed(name, (c) => serve(route, c), route.quiet);
    app.on(route.method, route.path, answer);
  }
  for (const path of new Set(ROUTES.map((route) => route.path))) {
    const methods = ROUTES.filter((route) => route.path === path).map(({ method }) => method.toUpperCase());
    const wrongMethod = async (c: Context<Env>): Promise<Response> => {
      c.header("allow", methods.join(", "));
      throw new SurefootError("wrong_method", `${path} takes ${methods.join(" or ")}.`);
    };
    app.all(path, observed("other", wrongMethod));
  }
  const noRoute = new SurefootError("not_found", "There is no such route.", "They are listed in /openapi.json.");
  return app.notFound(observed("other", () => Promise.reject(noRoute)));
}
