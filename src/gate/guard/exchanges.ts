import type { Fetched, WireRequest } from "../../page/index.js";
import type { ServerAnswer } from "../reply/judge.js";
import { carries, requestIdentity } from "../request/content.js";
import type { ActionRecord } from "./action-log.js";

/** A request other than a plain GET, and what the server made of it. */
export interface Exchange {
  /** Absent for one that the page made by itself. */
  record: ActionRecord | undefined;
  /** Its method and address. */
  what: string;
  /** A `commit` needed approval. The others passed as harmless. */
  kind: "commit" | "write" | "sign_in" | "read";
  answer: ServerAnswer;
  /** It holds the whole of what its action typed. */
  carriesValue: boolean;
  identity: string;
  /** By the wall clock. */
  at: number;
}

const MOST_KEPT = 200;

export const describeRequest = ({ method, url }: Pick<Fetched, "method" | "url">): string =>
  `${method} ${url.split("?")[0]}`;

/** The latest answers that a run's requests have had. */
export class Exchanges {
  all: Exchange[] = [];

  /** Forgets a refusal that the page has tried again after. */
  retract(answer: ServerAnswer | undefined): void {
    this.all = this.all.filter((one) => one.answer !== answer);
  }

  /** The answer to a retry takes the place of the first one, and so does that to a later draft. */
  add(record: Exchange["record"], request: WireRequest, kind: Exchange["kind"], answer: ServerAnswer): ServerAnswer {
    const what = describeRequest(request);
    const identity = kind === "write" && record?.action.gesture === "type" ? what : requestIdentity(request);
    const value = record?.action.value;
    const carriesValue = value !== undefined && (carries(request, value) || (request.body?.includes(value) ?? false));
    // A GET that a real write follows was only a check ahead of it.
    const wasCheck = (one: Exchange): boolean =>
      kind === "commit" && request.method !== "GET" && one.what.startsWith("GET ");
    const others = this.all.filter((one) => one.record !== record || (one.identity !== identity && !wasCheck(one)));
    this.all = [...others.slice(-MOST_KEPT), { record, what, kind, answer, carriesValue, identity, at: Date.now() }];
    return answer;
  }
}
