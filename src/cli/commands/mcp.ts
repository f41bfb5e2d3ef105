import { Console } from "node:console";
import { PassThrough } from "node:stream";
import { finished } from "node:stream/promises";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { openMcp } from "../../mcp/index.js";
import { jsonLog, noticesTo } from "../../service/index.js";
import { withSurefoot } from "../session.js";
import type { CommonOptions } from "../setting-flags.js";
import { stop, untilStopped } from "../stop.js";

interface Options extends CommonOptions {
  tasks?: string;
  allow?: string[];
  headed?: boolean;
  assist?: boolean;
}

export async function mcp({ settings, tasks, allow, headed, assist }: Options): Promise<void> {
  // Stdout carries the protocol alone, whatever a library decides to print.
  globalThis.console = new Console(process.stderr);
  const log = jsonLog(process.stderr);
  const onNotice = noticesTo(log);
  await withSurefoot({ settings, headed, onNotice }, async (surefoot) => {
    // At the end of its input the SDK's transport would drop the calls that are still open.
    const input = process.stdin.pipe(new PassThrough(), { end: false });
    const clientLeft = finished(process.stdin, { writable: false }).catch(() => {});
    const door = await openMcp(surefoot, new StdioServerTransport(input), { tasks, allow, assist, log });
    await Promise.race([clientLeft, door.disconnected, untilStopped()]);
    await door.close();
    // This comes last, so that the SIGTERM with which a client follows up does not count as a second one.
    stop("The client has left");
  }).finally(() => process.stdin.destroy());
}
