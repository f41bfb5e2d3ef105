import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openLocalQueue, startService } from "../service/index.js";
import type { Surefoot } from "../surefoot.js";
import { hasScreen } from "./has-screen.js";
import { cyan, dim, out } from "./terminal/index.js";

/** For the inbox to show how it ended. */
const LAST_LOOK_MS = 1500;

export interface WindowFlags {
  inbox?: boolean;
  port?: number;
}

export function usesInbox({ inbox, port }: WindowFlags): boolean {
  return inbox === true || port !== undefined || !hasScreen();
}

/** A key is shown only on a terminal, since any other output may be a log. */
const showsKey = ({ settings }: Surefoot): boolean => out.isTerminal && !settings.approver_key;

export const placeOfKey = ({ settings }: Surefoot, name: "api_key" | "approver_key"): string =>
  settings[name] ? `the setting ${name}` : join(settings.home, name);

export function inboxLink(url: string, approverKey: string, surefoot: Surefoot, page = ""): string {
  const key = showsKey(surefoot) ? `key=${encodeURIComponent(approverKey)}` : "";
  const hash = [page, key].filter(Boolean).join("?");
  return `${url}/${hash && `#${hash}`}`;
}

/** Serves the inbox on loopback for as long as a window that has no screen is in use. It takes up no server's tasks. */
export async function withInbox<Result>(
  surefoot: Surefoot,
  flags: WindowFlags,
  use: (onInbox?: (taskId: string) => void) => Promise<Result>,
): Promise<Result> {
  if (!usesInbox(flags)) return use();
  const service = await startService(surefoot, { port: flags.port, queue: openLocalQueue });
  const { port } = new URL(service.url);
  const show = (id: string): void => {
    out.line(
      "The window is in the inbox: ",
      cyan(inboxLink(service.url, service.keys.approver, surefoot, `/tasks/${id}`)),
    );
    if (!showsKey(surefoot))
      out.line(dim(`It asks for the approver key, which is in ${placeOfKey(surefoot, "approver_key")}.`));
    out.line(dim(`From another machine, first run: ssh -L ${port}:127.0.0.1:${port} THIS_MACHINE`));
  };
  try {
    const result = await use(show);
    await sleep(LAST_LOOK_MS);
    return result;
  } finally {
    await service.close(0);
  }
}
