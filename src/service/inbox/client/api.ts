export type Role = "approver" | "api";

const ROLES: Role[] = ["approver", "api"];
const nameOf = (role: Role): string => `surefoot.${role}_key`;
const ANSWER_MS = 20_000;

/** What the service says to programs, as it is said to a person. */
const PLAIN_WORDS: Record<string, string> = {
  token_spent: "Someone has already answered that.",
  token_expired: "That approval had expired, so nothing was sent.",
  token_void: "That is no longer being asked, because its page changed or its task stopped. Nothing was sent.",
  unknown_token: "That is no longer being asked.",
  not_waiting: "The task is not waiting for that now.",
  task_ended: "The task has already ended.",
  unknown_task: "There is no such task. It may be older than the history goes.",
};

export class Refusal extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, { code, message, hint }: { code: string; message: string; hint?: string | null }) {
    super(PLAIN_WORDS[code] ?? [message, status === 400 && hint].filter(Boolean).join(" "));
    this.status = status;
    this.code = code;
  }

  get isOfKey(): boolean {
    return this.code === "unauthorized" || this.code === "wrong_key";
  }
}

export function storedKey(role: Role = "approver"): string | undefined {
  return sessionStorage.getItem(nameOf(role)) ?? localStorage.getItem(nameOf(role)) ?? undefined;
}

/** For this tab only, unless the person asks to stay signed in. */
export function storeKey(role: Role, key: string | undefined, stay = false): void {
  for (const storage of [sessionStorage, localStorage])
    if (!key || storage === sessionStorage) storage.removeItem(nameOf(role));
  if (key) (stay ? localStorage : sessionStorage).setItem(nameOf(role), key);
}

export function forgetKeys(): void {
  for (const role of ROLES) storeKey(role, undefined);
}

export interface Call {
  method?: string;
  body?: object;
  key?: string;
  headers?: Record<string, string>;
}

export async function call(path: string, options: Call = {}): Promise<Response> {
  const { body, method = body ? "POST" : "GET", key = storedKey() ?? "", headers } = options;
  if (/[^ -~]/.test(key)) throw new Refusal(401, { code: "unauthorized", message: "That key is not right." });
  const response = await fetch(`v1/${path}`, {
    method,
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json", ...headers },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(ANSWER_MS),
  });
  if (response.ok) return response;
  throw new Refusal(response.status, (await response.json()).error);
}

export async function ask<Reply>(path: string, options?: Call): Promise<Reply> {
  return (await call(path, options)).json();
}

export const taskPath = (id: string): string => `inbox/tasks/${encodeURIComponent(id)}`;

/** A link cannot carry the key, so the file is fetched and then handed to the browser. */
export async function save(path: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await (await call(path)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ANSWER_MS);
}
