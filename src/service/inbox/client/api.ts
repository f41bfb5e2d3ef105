const STORED_AS = "surefoot.approver_key";

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function storedKey(): string | undefined {
  return sessionStorage.getItem(STORED_AS) ?? localStorage.getItem(STORED_AS) ?? undefined;
}

/** For this tab only, unless the person asks to stay signed in. */
export function storeKey(key: string | undefined, stay = false): void {
  sessionStorage.removeItem(STORED_AS);
  if (key) (stay ? localStorage : sessionStorage).setItem(STORED_AS, key);
  else localStorage.removeItem(STORED_AS);
}

const ANSWER_MS = 20_000;

export async function call(
  path: string,
  options: { method?: string; body?: object; key?: string } = {},
): Promise<Response> {
  const { method = "GET", body, key = storedKey() ?? "" } = options;
  if (/[^ -~]/.test(key)) throw new Refusal(401, "That key is not right.");
  const response = await fetch(`v1/${path}`, {
    method,
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(ANSWER_MS),
  });
  if (response.ok) return response;
  throw new Refusal(response.status, (await response.json()).error.message);
}

export async function get<Reply>(path: string): Promise<Reply> {
  return (await call(path)).json();
}
