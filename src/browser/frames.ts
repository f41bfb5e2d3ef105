import type { CDPSession, ElementHandle, Frame, Page } from "playwright";
import { messageOf } from "../util/index.js";
import type { Agent } from "./page/agent.js";
import type { ConnectionCloser } from "./page/connections.js";
import { AGENT_KEY } from "./page/protocol.js";

/** Calls into the script that runs inside each frame. */

type Methods = Agent & ConnectionCloser;
type Method = keyof Methods;
type Result<Name extends Method> = Awaited<ReturnType<Methods[Name]>>;
type Rest<List> = List extends [unknown, ...infer Tail] ? Tail : never;

/** The frame's document went away during the call, or has no script in it. */
export const GONE = Symbol("gone");

const GONE_MESSAGE =
  /context was destroyed|detached|has been closed|Target closed|Cannot find context|different document|navigat/i;

/** Runs in the page. One JSON string crosses many times faster than Playwright's own encoding of a large result. */
async function dispatch([key, name, args]: readonly [string, string, unknown[]]): Promise<string | undefined> {
  const agent = Reflect.get(window, Symbol.for(key));
  return agent?.stringify({ result: await agent.methods[name](...args) });
}

async function invoke(frame: Frame, name: Method, args: unknown[]): Promise<unknown> {
  try {
    const reply = await frame.evaluate(dispatch, [AGENT_KEY, name, args] as const);
    return reply === undefined ? GONE : JSON.parse(reply).result;
  } catch (error) {
    return goneOrThrow(error);
  }
}

export function goneOrThrow(error: unknown): typeof GONE {
  if (GONE_MESSAGE.test(messageOf(error))) return GONE;
  throw error;
}

const sessions = new WeakMap<Page, Promise<CDPSession>>();

export function sessionOf(tab: Page): Promise<CDPSession> {
  const session = sessions.get(tab) ?? tab.context().newCDPSession(tab);
  sessions.set(tab, session);
  return session;
}

/** Playwright's `evaluate` first loads a script of its own into each document, and costs more for each call. */
async function invokeInTab(tab: Page, name: Method, args: unknown[]): Promise<unknown> {
  const call = `agent?.methods.${name}(${args.map((arg) => JSON.stringify(arg) ?? "undefined")})`;
  const expression = `(async (agent) => agent?.stringify({ result: await ${call} }))(window[Symbol.for("${AGENT_KEY}")])`;
  const reply = await sessionOf(tab)
    .then((cdp) => cdp.send("Runtime.evaluate", { expression, awaitPromise: true, userGesture: true }))
    .catch(() => undefined);
  if (reply?.exceptionDetails) throw new Error(reply.result.description);
  return reply?.result.value === undefined ? GONE : JSON.parse(reply.result.value).result;
}

type Ask = <Name extends Method>(
  frame: Frame,
  name: Name,
  ...args: Parameters<Methods[Name]>
) => Promise<Result<Name> | typeof GONE>;

/** While a tab is on its way to another page, it may be that page that answers. */
export const ask = ((frame, name, ...args) =>
  frame.parentFrame() ? invoke(frame, name, args) : invokeInTab(frame.page(), name, args)) as Ask;

/** For orders that must never reach the frame's next document. */
export const askThisDocument = ((frame, name, ...args) => invoke(frame, name, args)) as Ask;

/** Asks a frame's parent about the element that holds the frame. */
export async function askAboutFrame<Name extends "reachThrough" | "placeOfFrame">(
  frame: Frame,
  name: Name,
  ...args: Rest<Parameters<Methods[Name]>>
): Promise<Result<Name> | typeof GONE> {
  const parent = frame.parentFrame();
  const holder = await frame.frameElement().catch(goneOrThrow);
  if (!parent || holder === GONE) return GONE;
  try {
    return (await invoke(parent, name, [holder, ...args])) as Result<Name>;
  } finally {
    holder.dispose().catch(() => {});
  }
}

export async function handleOf(frame: Frame, id: string): Promise<ElementHandle | null> {
  const find = ([key, wanted]: readonly [string, string]): Element | undefined =>
    Reflect.get(window, Symbol.for(key)).methods.element(wanted);
  return (await frame.evaluateHandle(find, [AGENT_KEY, id] as const)).asElement();
}

/** The frame and those that hold it, innermost first. */
export function chainOf(frame: Frame): Frame[] {
  const parent = frame.parentFrame();
  return parent ? [frame, ...chainOf(parent)] : [frame];
}

/** A lazy frame that has never loaded has no address, and a call into it would never return. */
export function hasLoaded(frame: Frame): boolean {
  return frame.url() !== "" && !frame.isDetached();
}
