import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect } from "vitest";
import { type OpenOptions, Surefoot } from "../../src/index.js";
import { type ServiceOptions, startService } from "../../src/service/index.js";
import { type Route, type Site, serveSite } from "../support/site.js";
import { testOptions } from "../support/surefoot.js";

export const PATIENCE = { timeout: 45_000, interval: 25 };

export const SHOP: Record<string, Route> = {
  "/": `<h1>Orders</h1><form method="post" action="/delete"><label>Note <input name="note"></label>
    <button>Delete order</button></form>`,
  "POST /delete": "<h1>Order deleted</h1>",
};

/** Pauses for an approval. */
export const deletion = (url: string, note = "duplicate") => ({
  name: "delete-order",
  url,
  steps: [{ enter: { note } }, "delete the order", { verify: { text: "Order deleted" } }],
});

/** Pauses for a fact before any page opens, which makes it cheap. */
export const asking = (url: string) => ({
  name: "look-up",
  url: `${url}/?order=\${order}`,
  facts: { order: null },
  steps: [{ verify: { text: "Orders" } }],
});

/** A client that checks every reply against the OpenAPI document that the service gives. */
export async function clientOf(url: string, keys: { api: string; approver: string }) {
  const document = await (await fetch(`${url}/openapi.json`)).json();
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(document, "api");
  const faultsOf = (schema: { $ref: string }, value: unknown) =>
    ajv.validate(`api${schema.$ref}`, value) ? [] : ajv.errors;

  async function call(key: string, line: string, body?: unknown, headers: Record<string, string> = {}) {
    const [method, path] = line.split(" ");
    const raw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method,
      headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers },
      body: raw ? body : JSON.stringify(body),
    });
    const template = Object.keys(document.paths).find((one) =>
      new RegExp(`^${one.replace(/\{\w+\}/g, "[^/]+")}(\\?|$)`).test(path),
    );
    const operation = document.paths[template]?.[method.toLowerCase()];
    const type = response.headers.get("content-type").split(";")[0];
    const content = operation?.responses[response.status]?.content[type];
    const text = await response.text();
    expect(content, `${line} answered ${response.status} ${type}, which is not documented: ${text}`).toBeDefined();
    const json = content.schema && JSON.parse(text);
    if (json) expect(faultsOf(content.schema, json)).toEqual([]);
    if (response.ok && !raw)
      expect(faultsOf(operation.requestBody.content["application/json"].schema, body)).toEqual([]);
    return { status: response.status, headers: response.headers, text, json };
  }

  const api = call.bind(null, keys.api);
  const approver = call.bind(null, keys.approver);
  const settled = async (id: string) => (await api(`GET /v1/tasks/${id}?wait=55`)).json;
  async function start(task: unknown) {
    const { status, json, text } = await api("POST /v1/tasks", task);
    expect(status, text).toBe(201);
    return json.id as string;
  }
  return { document, call, api, approver, settled, start, run: async (task: unknown) => settled(await start(task)) };
}

export interface Setup {
  routes?: Record<string, Route>;
  saved?(site: Site): Record<string, object>;
  service?: ServiceOptions;
  settings?: OpenOptions;
}

/** A service with a site of its own, which its operator has allowed. */
export async function openService({ routes = SHOP, saved, service: options, settings }: Setup = {}) {
  const folder = mkdtempSync(join(tmpdir(), "surefoot-test-"));
  const site = await serveSite(routes);
  const tasks = join(folder, "tasks");
  mkdirSync(tasks);
  for (const [name, task] of Object.entries(saved?.(site) ?? {}))
    writeFileSync(join(tasks, `${name}.json`), JSON.stringify(task));
  const surefoot = await Surefoot.open(testOptions(join(folder, "home"), { step_timeout_seconds: 30, ...settings }));
  const logged: Record<string, unknown>[] = [];
  const log = (level, event, fields) => void logged.push({ level, event, ...fields });
  const service = await startService(surefoot, { tasks, allow: [site.url], log, ...options });
  async function close() {
    await service.close(0);
    await surefoot.close();
    site.close();
    rmSync(folder, { recursive: true, force: true });
  }
  return { ...(await clientOf(service.url, service.keys)), service, surefoot, site, tasks, logged, close };
}

/** One service, and so one browser, for a whole test file. */
export function sharedService(setup?: Setup) {
  const shared = {} as Awaited<ReturnType<typeof openService>>;
  beforeAll(async () => void Object.assign(shared, await openService(setup)));
  afterAll(() => shared.close());
  return shared;
}
