import * as z from "zod";
import { parseJson, readText, SurefootError, withoutBom } from "../util/index.js";
import { openSocket, shownEndpoint } from "./endpoint/socket.js";

const LARGEST_FILE = 50 * 2 ** 20;
const IS_ENDPOINT = /^(https?|wss?):\/\//i;

const cookieSchema = z.object({
  name: z.string(),
  value: z.string(),
  domain: z.string().min(1),
  path: z.string().default("/"),
  expires: z.number().default(-1),
  httpOnly: z.boolean().default(false),
  secure: z.boolean().default(false),
  sameSite: z.enum(["Strict", "Lax", "None"]).default("Lax"),
  partitionKey: z.unknown().optional(),
});
const originSchema = z.looseObject({
  origin: z.url(),
  localStorage: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
});
const stateSchema = z.object({ cookies: z.array(cookieSchema), origins: z.array(originSchema).default([]) });
type StorageState = z.output<typeof stateSchema>;

function refuse(message: string, hint?: string): never {
  throw new SurefootError("usage", message, hint);
}

/**
 * A saved login with what `source` holds added to it: a Playwright `storageState` file, or the cookies of a running
 * browser. With `url`, only what that site would be sent is taken.
 */
export async function importLogin(source: string, url: string | undefined, saved: object | undefined): Promise<object> {
  const isEndpoint = IS_ENDPOINT.test(source) && URL.canParse(source);
  if (isEndpoint && url === undefined)
    refuse("A running browser holds the logins of many sites.", "Name the one to copy: login URL --from ENDPOINT");
  const all = isEndpoint ? await fromBrowser(source) : await fromFile(source);
  const { cookies: found, origins } = url === undefined ? all : ofSite(all, new URL(url));
  const cookies = found.filter(({ expires }) => expires <= 0 || expires * 1000 > Date.now());
  if (cookies.length + origins.length === 0) {
    const where = url === undefined ? "" : ` for ${new URL(url).hostname}`;
    refuse(`${isEndpoint ? shownEndpoint(source) : source} holds no login${where}.`, "Sign in there first.");
  }
  const earlier = { cookies: [], origins: [], ...saved } as StorageState;
  const latest = <Item>(items: Item[], keyOf: (item: Item) => string): Item[] => [
    ...new Map(items.map((item) => [keyOf(item), item])).values(),
  ];
  return {
    cookies: latest([...earlier.cookies, ...cookies], ({ domain, path, name }) => `${domain} ${path} ${name}`),
    origins: latest([...earlier.origins, ...origins], ({ origin }) => origin),
  };
}

async function fromFile(file: string): Promise<StorageState> {
  const text = await readText(file, LARGEST_FILE, (problem, hint) => refuse(`${file}: ${problem}`, hint));
  const json = parseJson(withoutBom(text));
  const { data, error } = stateSchema.safeParse(json);
  if (data) return data;
  const fault =
    json === undefined ? "it is not JSON" : `${error.issues[0]?.path.join(".") || "it"} is missing or wrong`;
  return refuse(`${file} is not a Playwright storageState: ${fault}.`, "Save one with context.storageState({ path }).");
}

/** One question to the browser itself. No tab is attached to. */
async function fromBrowser(endpoint: string): Promise<StorageState> {
  const socket = await openSocket(endpoint);
  const reply = new Promise<unknown>((resolve) => socket.listen(({ id, result }) => id === 1 && resolve(result)));
  socket.send({ id: 1, method: "Storage.getCookies" });
  const { data } = stateSchema.safeParse(await Promise.race([reply, socket.closed]).finally(socket.close));
  if (!data) refuse(`The browser at ${shownEndpoint(endpoint)} did not give its cookies.`);
  // A partitioned cookie belongs to a frame inside another site.
  return { ...data, cookies: data.cookies.filter(({ partitionKey }) => !partitionKey) };
}

/** RFC 6265, section 5.1.3. A leading dot is how browsers mark a cookie that subdomains share. */
function ofSite({ cookies, origins }: StorageState, { hostname, origin }: URL): StorageState {
  return {
    cookies: cookies.filter(({ domain }) =>
      domain.startsWith(".") ? `.${hostname}`.endsWith(domain) : domain === hostname,
    ),
    origins: origins.filter((one) => one.origin === origin),
  };
}
