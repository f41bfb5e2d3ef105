import type { WireRequest } from "../../page/index.js";

/** The parts of a paused request that are used here. */
export interface Paused {
  requestId: string;
  frameId: string;
  /** For a worker's own script, the worker's target id. */
  networkId?: string;
  redirectedRequestId?: string;
  resourceType: string;
  request: {
    url: string;
    method: string;
    headers: Record<string, string>;
    hasPostData?: boolean;
    postDataEntries?: { bytes?: string }[];
  };
  responseStatusCode?: number;
  responseErrorReason?: string;
  responseHeaders?: { name: string; value: string }[];
}

const CHANNELS: Record<string, WireRequest["channel"]> = { Document: "navigation", Ping: "beacon", Image: "image" };
/** Past this, a body is a file, and reading it as text would only cost time. */
const LONGEST_BODY = 2_000_000;
const LONGEST_REPLY = 500_000;
const SHOWN_IN_A_TAB = /html|xml|^text\/plain|^image\/|json|^$/;

/** The body's bytes. Undefined when there is none, or part of it is a file or stream that the browser keeps back. */
function bytesOf({ request: { postDataEntries: parts } }: Paused): Buffer | undefined {
  if (!parts?.every(({ bytes }) => bytes !== undefined)) return undefined;
  return Buffer.concat(parts.map(({ bytes = "" }) => Buffer.from(bytes, "base64")));
}

export function describe({ request, resourceType }: Paused): WireRequest {
  const parts = request.postDataEntries ?? (request.hasPostData ? [{}] : undefined);
  const readable = ({ bytes }: { bytes?: string }): Buffer =>
    bytes === undefined || bytes.length > LONGEST_BODY ? Buffer.of(0) : Buffer.from(bytes, "base64");
  return {
    channel: CHANNELS[resourceType] ?? "fetch",
    method: request.method,
    url: request.url,
    headers: Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value])),
    body: parts && Buffer.concat(parts.map(readable)).toString(),
  };
}

export const headerOf = ({ responseHeaders = [] }: Paused, wanted: string): string =>
  responseHeaders.find(({ name }) => name.toLowerCase() === wanted)?.value ?? "";

/** The answer is text of a modest size, for a script to read. A stream would never end. */
export function hasReadableBody(answer: Paused): boolean {
  const isText = /^(text\/(plain|html|xml)|application\/([\w.-]+\+)?(json|xml))(;|$)|^$/i.test(
    headerOf(answer, "content-type"),
  );
  const isModest = Number(headerOf(answer, "content-length")) <= LONGEST_REPLY;
  const isForScript = !(answer.resourceType in CHANNELS) && !headerOf(answer, "location");
  return isText && isModest && isForScript && answer.responseStatusCode !== 204;
}

/** The answer is a file to save, or a redirect, whose next hop is judged in its turn. */
export function leadsToFile(answer: Paused): boolean {
  const { responseStatusCode = 0 } = answer;
  const header = (wanted: string): string => headerOf(answer, wanted).toLowerCase();
  if (responseStatusCode >= 300 && responseStatusCode < 400) return header("location") !== "";
  const type = header("content-type").replace(/^application\/vnd\.openxml.*/, "document");
  return header("content-disposition").startsWith("attachment") || !SHOWN_IN_A_TAB.test(type);
}

/** The order that has the browser save an answer that it would show, such as a PDF. Undefined for a page. */
export function savingOf(
  answer: Paused,
): { requestId: string; responseCode: number; responseHeaders: { name: string; value: string }[] } | undefined {
  const { requestId, responseStatusCode: responseCode, responseHeaders = [] } = answer;
  if (responseCode !== 200 || /html|^$/i.test(headerOf(answer, "content-type"))) return undefined;
  const value = headerOf(answer, "content-disposition").replace(/^(inline|attachment)?/i, "attachment");
  const others = responseHeaders.filter(({ name }) => name.toLowerCase() !== "content-disposition");
  return { requestId, responseCode, responseHeaders: [...others, { name: "Content-Disposition", value }] };
}

/** The order that lets a request go. One that is made again goes with the very bytes that were first held. */
export function continuation(
  { requestId, request }: Paused,
  original?: Paused,
  closing = false,
): { requestId: string; postData?: string; headers?: { name: string; value: string }[] } {
  const bytes = original && bytesOf(original);
  const isType = ([name]: [string, string]): boolean => name.toLowerCase() === "content-type";
  const headers = [
    ...Object.entries(request.headers).filter((header) => !isType(header)),
    ...Object.entries((bytes ? original.request : request).headers).filter(isType),
    ...(closing ? [["Connection", "close"] as const] : []),
  ].map(([name, value]) => ({ name, value }));
  // Changed headers would follow a redirect, so they are given only when a new multipart boundary or `closing` demands it.
  const retyped = bytes && headers.some(({ value }) => value.includes("boundary="));
  return { requestId, postData: bytes?.toString("base64"), headers: retyped || closing ? headers : undefined };
}
