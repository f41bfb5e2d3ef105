import { EvaluatorError } from "../rank/index.js";
import type { Decided, Decider } from "./decider.js";

/** A server that took this long to fail is left alone for a while, or every step of a task would wait as long. */
const SLOW_FAILURE_MS = 10_000;
const REST_MS = 60_000;

type Asked = Omit<Decider, "close">;

/** In an outage the local decider answers, and says why. A refused key is no outage: it goes on to end the task. */
export function withFallback(remote: Asked, local: Decider, onNotice: (text: string) => void): Asked {
  let outage: { reason: string; restUntil: number } | undefined;

  async function decide<T>(signal: AbortSignal, ask: (decider: Asked) => Promise<Decided<T>>): Promise<Decided<T>> {
    const started = Date.now();
    if (!outage || started >= outage.restUntil) {
      try {
        const decided = await ask(remote);
        if (decided.requests > 0) outage = undefined;
        return decided;
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof EvaluatorError)) throw error;
        if (!outage) onNotice(`The local decider is standing in for ${remote.name}: ${error.message}`);
        outage = {
          reason: error.message,
          restUntil: Date.now() - started >= SLOW_FAILURE_MS ? Date.now() + REST_MS : 0,
        };
      }
    }
    const fallback = outage.reason;
    return { ...(await ask(local)), fallback };
  }

  return {
    name: remote.name,
    interpret: (question) => decide(question.signal, (decider) => decider.interpret(question)),
    classify: (about, question) => decide(question.signal, (decider) => decider.classify(about, question)),
    chooseControls: (question) => decide(question.signal, (decider) => decider.chooseControls(question)),
    chooseLabel: (question) => decide(question.signal, (decider) => decider.chooseLabel(question)),
    chooseReading: (question) => decide(question.signal, (decider) => decider.chooseReading(question)),
    chooseCollection: (question) => decide(question.signal, (decider) => decider.chooseCollection(question)),
    confirmControl: (question) => decide(question.signal, (decider) => decider.confirmControl(question)),
    chooseMove: (question) => decide(question.signal, (decider) => decider.chooseMove(question)),
    judge: (question) => decide(question.signal, (decider) => decider.judge(question)),
  };
}
