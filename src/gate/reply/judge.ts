import { LABELS } from "../../language/index.js";
import type { WireReply, WireRequest } from "../../page/index.js";
import { clip, parseJson } from "../../util/index.js";
import { bearsToken, valuesOf } from "../request/content.js";
import { BAD_CREDENTIALS, SIGNING_IN } from "../request/words.js";
import { affirms, errorAmongItems, errorIn, errorInBody, wordsIn } from "./envelope.js";
import type { Frame } from "./frames.js";

/**
 * What the server made of a request. `affirmed` says so outright, where `accepted` only raises no objection.
 * `sign_in` sent it on to a sign-in, which is a refusal unless the action was one that ends a session.
 */
export type ServerAnswer =
  | { kind: "affirmed" | "accepted"; text?: undefined; redirects?: true }
  | { kind: "refused" | "sign_in" | "unknown"; text: string };

const LONGEST = 200;
const CREATED = 201;
const NO_CONTENT = 204;
const MULTI_STATUS = 207;
/** The last three are in no standard, and are what several frameworks answer to an expired token. */
const NOT_AUTHORISED = [401, 403, 419, 440, 498];
/** What OAuth 2.0 (RFC 6749, section 4.1.1) and SAML put in the address of an identity provider. */
const ASKS_IDENTITY = ["response_type", "SAMLRequest"];

const refusedWith = (error: string): ServerAnswer => ({
  kind: "refused",
  text: `The server answered "${clip(error, LONGEST)}".`,
});

function leadsToSignIn(request: WireRequest, location: string): boolean {
  const from = new URL(request.url);
  const to = URL.parse(location, from.href);
  if (!to || to.pathname === from.pathname) return false;
  const comesBack = [...to.searchParams.values()].some(
    (value) => value.includes("/") && from.pathname !== "/" && URL.parse(value, from.href)?.pathname === from.pathname,
  );
  const last = to.pathname.replace(/\.\w+$/, "");
  return comesBack || ASKS_IDENTITY.some((name) => to.searchParams.has(name)) || SIGNING_IN.ends(last);
}

/** A script that asked for data was given a page with one password box. */
export function isSignInPage(body: string): boolean {
  const boxes = body.match(/<input\b[^>]*\btype=["']?password[^>]*>/gi) ?? [];
  return boxes.length === 1 && !/new-password/.test(boxes[0]) && LABELS.SIGNS_IN.has(body.slice(0, 50_000));
}

export function judgeReply(request: WireRequest, { status, location, body = "" }: WireReply): ServerAnswer {
  const reply = parseJson(body);
  if (status >= 400) {
    const words = wordsIn(reply);
    const text = `The server answered with HTTP ${status}${words ? `: "${clip(words, LONGEST)}"` : ""}.`;
    return { kind: status >= 500 ? "unknown" : "refused", text };
  }
  if (location ? leadsToSignIn(request, location) : isSignInPage(body))
    return { kind: "sign_in", text: "The server asked to sign in instead." };
  // What has been created is a record, whatever its members are called.
  if (status === CREATED && Object.hasOwn(Object(reply), "id")) return { kind: "affirmed" };
  const sent = valuesOf(request);
  const error = errorInBody(body.trim(), sent) ?? (status === MULTI_STATUS ? errorAmongItems(reply, sent) : undefined);
  if (error !== undefined) return refusedWith(error);
  if (location) return { kind: "accepted", redirects: true };
  return { kind: status === CREATED || status === NO_CONTENT || affirms(reply) ? "affirmed" : "accepted" };
}

/** The server did nothing, because the request's token or signature is no longer good. */
export function refusesToken(request: WireRequest, reply: WireReply): boolean {
  const { kind, text } = judgeReply(request, reply);
  // A change of password that has worked ends at a sign-in too.
  if (kind !== "refused") return false;
  return (
    BAD_CREDENTIALS.test(`${text} ${reply.body?.startsWith("{") ? reply.body.slice(0, LONGEST) : ""}`) ||
    (bearsToken(request) && NOT_AUTHORISED.includes(reply.status))
  );
}

export const blamesToken = ({ kind, text }: ServerAnswer): boolean => kind === "refused" && BAD_CREDENTIALS.test(text);

/** A page that cannot read an answer may try again, though the server has done the work. */
export function isWhole({ body }: WireReply): boolean {
  return body === undefined || !/^\s*[[{]|\{"[^<]*$/.test(body) || parseJson(body) !== undefined;
}

/** Undefined for a message that is no reply to the one that was sent. */
export function judgeFrame(request: WireRequest, sent: Frame, heard: Frame): ServerAnswer | undefined {
  if (sent.id !== undefined && heard.id !== undefined && sent.id !== heard.id) return undefined;
  const error = errorIn(heard.content, valuesOf(request));
  if (error !== undefined) return refusedWith(error);
  const isPaired = sent.id !== undefined && sent.id === heard.id;
  if (affirms(heard.content) && (isPaired || !sent.isCall)) return { kind: "affirmed" };
  return isPaired ? { kind: "accepted" } : undefined;
}
