import { oneLine } from "../../util/index.js";

const VALUES = /"[^"]*"|(?<!\w)'[^']*'(?!\w)|(?<!\S)\S*[\d@]\S*/g;
/** At least three words, up to where the particulars begin. */
const OPENING =
  /^((?:\S+ ){2}.*?\S)(?: (?:that|about|saying|titled|called|named|because|so that|with|regarding|from|in|on) |[,.:?] )/;
const MOST_WORDS = 14;

/** What a request asks for, without its particulars: "make a folder called Holiday 2031" gives "make a folder". */
export function gistOf(request: string): string {
  const plain = oneLine(request.replace(VALUES, " "));
  return (OPENING.exec(plain)?.[1] ?? plain).split(" ").slice(0, MOST_WORDS).join(" ") || request;
}
