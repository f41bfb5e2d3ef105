import type { Delivery } from "../../browser/index.js";
import type { WireRequest } from "../../page/index.js";
import { frameOf } from "../reply/frames.js";
import { judgeFrame, judgeReply, type ServerAnswer } from "../reply/judge.js";

/** How long a socket is listened to: for the reply that a call is owed, for any reply, and after some other message. */
const LISTEN_MS = { call: 10_000, silence: 3000, afterOther: 500 };

const lost = (reason: string): ServerAnswer => ({ kind: "unknown", text: `The connection was lost (${reason}).` });

async function replyOnSocket(request: WireRequest, socket: Delivery & { kind: "sent" }): Promise<ServerAnswer> {
  const sent = frameOf(request.body ?? "");
  let limit = performance.now() + (sent.isCall || sent.expectsReply ? LISTEN_MS.call : LISTEN_MS.silence);
  for (;;) {
    const heard = await socket.listen(Math.max(0, limit - performance.now()));
    if (heard.kind === "broken") return lost("the socket closed");
    if (heard.kind === "silence")
      return sent.isCall ? { kind: "unknown", text: "The server did not reply to the call." } : { kind: "accepted" };
    const frame = frameOf(heard.text);
    const answer = judgeFrame(request, sent, frame);
    if (answer) return answer;
    if (sent.id === undefined && !/^\d$/.test(heard.text))
      limit = Math.min(limit, performance.now() + LISTEN_MS.afterOther);
  }
}

/** Waits for what the server makes of a request that has left. */
export async function answerTo(
  request: WireRequest,
  delivery: Exclude<Delivery, { kind: "unsent" }>,
): Promise<ServerAnswer> {
  if (delivery.kind === "lost") return lost(delivery.reason);
  if (delivery.kind === "sent") return replyOnSocket(request, delivery).finally(delivery.stop);
  const answer = judgeReply(request, delivery);
  const landing = answer.kind === "accepted" ? await delivery.landing : undefined;
  // Whatever else goes wrong on the page that a redirect leads to, the request itself was accepted.
  const landed = landing && (await answerTo(request, landing));
  return landed?.kind === "sign_in" ? landed : answer;
}
