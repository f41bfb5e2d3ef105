import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

/** An X display of its own, with a real pointer and keyboard. */
export interface Screen {
  display: string;
  xdotool(...words: (string | number)[]): void;
  close(): void;
}

export async function openScreen(): Promise<Screen> {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1860x1100x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const close = (): void => void server.kill();
  process.once("exit", close);
  const [number] = await once(server.stdout, "data");
  const display = `:${String(number).trim()}`;
  const env = { ...process.env, DISPLAY: display };
  return { display, close, xdotool: (...words) => void execFileSync("xdotool", words.map(String), { env }) };
}
