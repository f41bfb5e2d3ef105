import { terms } from "../words.js";

/** Requests that a reply alone satisfies. One that is closer to these than to any entry needs no tool. */
export const TALK = [
  "hello, how are you today?",
  "good morning",
  "thanks, that was helpful",
  "ok, sounds good",
  "no, never mind",
  "goodbye, see you later",
  "who are you and what can you do?",
  "what did you mean by that?",
  "what do you think about this idea?",
  "I feel sad and tired",
  "can you give me some advice?",
  "tell me a joke",
  "write a short poem or story",
  "explain how this works in simple terms",
  "what is the difference between these two things?",
  "what does this word mean?",
  "why does this happen?",
  "rewrite this sentence and fix its grammar",
  "summarise the following paragraph",
  "how do you say this in another language?",
  "what is two plus two?",
  "a trivia question about history, science or geography",
  "brainstorm some ideas",
  "write a function in a programming language",
];

const CUES = {
  /** General knowledge, or writing, would do. */
  forKnowledge:
    /\b(explain|define|definition|describe|why|meaning of|difference between|how (do|does|to|should|would)|what (is|are) an? |what does .{1,40} mean|should i|pros and cons|your opinion|you think|rewrite|rephrase|proofread|brainstorm|poem|joke)\b/i,
  /** It is about the asker's own things, or about the present, which only a tool can reach. */
  forOwnThings: /\b(my|our)\b/i,
  forThePresent:
    /\b(today|tonight|tomorrow|yesterday|now|current(ly)?|latest|recent|upcoming|(this|next|last) (week|month))\b/i,
};

export function cuesIn(request: string): Record<string, number> {
  return Object.fromEntries(Object.entries(CUES).map(([name, cue]) => [name, Number(cue.test(request))]));
}

const PLEASANTRIES = new Set(
  terms(`hi hello hey there good morning afternoon evening night day thanks thank lot much very ok okay sure yes no nope
  great cool nice perfect fine sounds bye goodbye see later sorry never mind cheers well done all got doing going`),
);

/** Whether the request holds nothing but greetings, thanks and the like. */
export function isSmallTalk(said: Set<string>): boolean {
  return [...said].every((term) => PLEASANTRIES.has(term));
}
