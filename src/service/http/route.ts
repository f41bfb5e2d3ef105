import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type * as z from "zod";
import type { Idempotency } from "../idempotency.js";
import type { Overview } from "../inbox/index.js";
import type { Metrics } from "../metrics.js";
import type { TaskService } from "../task-service.js";
import type { Role } from "./access.js";
import type { RefusalStatus } from "./errors.js";

export interface Services {
  service: TaskService;
  idempotency: Idempotency;
  metrics: Metrics;
  overview: Overview;
  openApi(): object;
  isDraining(): boolean;
}

export interface Call<Body, Query> extends Services {
  c: Context<{ Bindings: HttpBindings }>;
  param(name: string): string;
  body: Body;
  query: Query;
}

/** One route: what serves it and what documents it, so that the two cannot drift apart. */
export interface Route<Body = unknown, Query = unknown> {
  id: string;
  method: "get" | "post" | "delete";
  path: string;
  summary: string;
  key?: Role;
  query?: z.ZodType<Query>;
  headers?: z.ZodType;
  body?: z.ZodType<Body>;
  /** The handler checks the body itself, with better messages and more forgiveness than its schema has. */
  checksOwnBody?: boolean;
  status?: 201;
  /** The schema of a JSON reply, or another media type. */
  reply: z.ZodType | string;
  /** Beyond those that any key, query or body can earn. */
  refusals?: RefusalStatus[];
  /** A success is not logged, since it comes every second or says nothing. */
  quiet?: boolean;
  /** Resolves with the JSON reply, or with a whole response. */
  handle(call: Call<Body, Query>): Promise<object> | object;
}

/** Lets a handler's body and query be inferred from their schemas. */
export function route<Body = undefined, Query = undefined>(definition: Route<Body, Query>): Route {
  return definition;
}
