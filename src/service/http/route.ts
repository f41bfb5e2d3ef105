import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type * as z from "zod";
import type { Batches } from "../batches.js";
import type { SubmitOnce } from "../idempotency.js";
import type { History } from "../inbox/index.js";
import type { Metrics } from "../metrics.js";
import type { Schedules } from "../schedules.js";
import type { TaskService } from "../task-service.js";
import type { Watching } from "../watching.js";
import type { Role } from "./access.js";
import type { RefusalStatus } from "./errors.js";

export interface Services {
  service: TaskService;
  submitOnce: SubmitOnce;
  metrics: Metrics;
  history: History;
  batches: Batches;
  schedules: Schedules;
  watching: Watching;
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

type Define = <Body = undefined, Query = undefined>(
  method: Route["method"],
  path: string,
  details: Omit<Route<Body, Query>, "method" | "path" | "key">,
) => Route;

/** Defines routes that need this key. A handler's body and query are inferred from their schemas. */
function routesFor(key: Role | undefined): Define {
  return (method, path, details) => ({ ...details, method, path, key });
}

export const apiRoute = routesFor("api");
export const approverRoute = routesFor("approver");
export const keylessRoute = routesFor(undefined);
