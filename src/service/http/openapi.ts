import * as z from "zod";
import { stepFileSchema } from "../../task/index.js";
import { packageInfo } from "../../util/index.js";
import { REFUSALS, type RefusalStatus } from "./errors.js";
import type { Route } from "./route.js";
import { errorSchema, NAMED_SCHEMAS } from "./schemas.js";

const uri = (id: string): string => `#/components/schemas/${id}`;

/** The OpenAPI 3.1 document, made from the routes' own zod schemas. */
export function openApiDocument(routes: Route[]): object {
  const { version, description } = packageInfo();
  const named = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries({ ...NAMED_SCHEMAS, Step: stepFileSchema })) named.add(schema, { id });
  const json = (schema: z.ZodType, id: string): object => {
    if (!named.has(schema)) named.add(schema, { id: id.replace(/^./, (first) => first.toUpperCase()) });
    return { "application/json": { schema: { $ref: uri(named.get(schema)?.id ?? id) } } };
  };

  const paths: Record<string, object> = {};
  for (const route of routes) {
    const { id, method, summary, key, body, reply, status = 200 } = route;
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    const content = typeof reply === "string" ? { [reply]: {} } : json(reply, `${id}Reply`);
    const refusals = refusalsOf(route).map((one) => [
      one,
      { description: REFUSALS[one].about, content: json(errorSchema, "Error") },
    ]);
    const operation = {
      operationId: id,
      summary,
      security: key ? [{ [`${key}_key`]: [] }] : [],
      parameters: parametersOf(route),
      requestBody: body && { required: true, content: json(body, `${id}Request`) },
      responses: { [status]: { description: "Success", content }, ...Object.fromEntries(refusals) },
    };
    paths[path] = { ...paths[path], [method]: operation };
  }

  const bearer = (about: string): object => ({ type: "http", scheme: "bearer", description: about });
  return {
    openapi: "3.1.0",
    info: { title: "Surefoot", version, description },
    paths,
    components: {
      schemas: componentsOf(named),
      securitySchemes: {
        api_key: bearer("For programs. It cannot approve"),
        approver_key: bearer("For the person who approves. It cannot start tasks"),
      },
    },
  };
}

/** zod gathers the parts that only it has names for under `__shared`. They become components like the rest. */
function componentsOf(named: z.core.$ZodRegistry<{ id: string }>): object {
  const { __shared, ...schemas } = z.toJSONSchema(named, { uri, io: "input" }).schemas;
  const bare = Object.entries({ ...schemas, ...__shared?.$defs }).map(([id, { $id, $schema, ...schema }]) => [
    id,
    schema,
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(bare)).replaceAll("__shared#/$defs/", ""));
}

function refusalsOf({ key, query, body, refusals = [] }: Route): RefusalStatus[] {
  return [
    ...refusals,
    ...(key ? ([401, 403] as const) : []),
    ...(query ? ([400] as const) : []),
    ...(body ? ([400, 413] as const) : []),
  ];
}

function parametersOf({ path, query, headers }: Route): object[] {
  const optional = (place: string, fields: z.ZodType | undefined): object[] => {
    const properties = (fields && z.toJSONSchema(fields).properties) ?? {};
    return Object.entries(properties).map(([name, schema]) => ({ name, in: place, schema }));
  };
  const inPath = { in: "path", required: true, schema: { type: "string" } };
  const required = Array.from(path.matchAll(/:(\w+)/g), ([, name]) => ({ name, ...inPath }));
  return [...required, ...optional("query", query), ...optional("header", headers)];
}
