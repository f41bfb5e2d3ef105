import fc from "fast-check";
import { expect, test } from "vitest";
import { entryFrom, indexWords, Ranker, terms } from "../../src/rank/index.js";
import { gistOf } from "../../src/rank/keyless/gist.js";
import { clip } from "../../src/util/index.js";
import { TOOLS } from "./fixtures.js";

test.each([
  ["GMAIL_SEND_EMAIL", "gmail send email"],
  ["parseHTTPResponse", "parse http response"],
  ["listURLs", "list urls"],
  ["pay-invoice.v2", "pay invoice v 2"],
  ["Ｃafé Straße", "cafe strasse"],
  ["メール送信", "メー ール ル送 送信 送 信"],
])("splits %s", (text, split) => expect(indexWords(text).join(" ")).toBe(split));

test("plain ASCII is split as any other text is", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aAbBsS1 _-.") });
  fc.assert(
    fc.property(text, (one) => void expect(indexWords(one)).toEqual(indexWords(`${one} …`))),
    { seed: 1, numRuns: 500 },
  );
});

test("stems, and drops stop words but not particles", () => {
  expect(terms("Please sign me out of the meetings")).toEqual(terms("signing out meeting"));
  expect(terms("sign out")).not.toEqual(terms("sign in"));
});

test.each([
  ["deleting messages", "mail_deleteMessage"],
  ["attendee", "createEvent"],
  ["calendar cancellation", "cancelEvent"],
  ["请帮我查一下明天的天气", "天气预报"],
  ["ช่วยส่งอีเมลให้หน่อย", "thai"],
])("BM25 finds %s", async (request, key) => {
  const entries = [...TOOLS, { key: "天气预报", summary: "查询城市天气" }, { key: "thai", summary: "ส่งอีเมลถึงลูกค้า" }];
  expect((await new Ranker(entries, { mode: "bm25" }).search(request)).hits[0]?.key).toBe(key);
});

test("BM25 indexes the family's name", async () => {
  const { hits } = await new Ranker(TOOLS, { mode: "bm25" }).search("calendar");
  expect(hits.map(({ key }) => key).sort()).toEqual(["cancelEvent", "createEvent"]);
});

test.each([
  ["make a folder called Holiday 2031", "make a folder"],
  ["write to sam@example.com and Kim saying hello", "write to and Kim"],
  ["1042", "1042"],
])("the gist of %s", (request, gist) => expect(gistOf(request)).toBe(gist));

test("a summary ends with a sentence, and the rest becomes detail", () => {
  const rest = `Use it ${"often ".repeat(40)}indeed.`;
  expect(entryFrom({ name: "x", description: `Sends mail, e.g. a note.\n${rest}` })).toEqual({
    key: "x",
    summary: "Sends mail, e.g. a note.",
    detail: rest,
  });
});

test("clipping never splits a character", () => {
  const holds = (text: string, length: number) =>
    clip(text, length).isWellFormed() && clip(text, length).length <= length;
  fc.assert(fc.property(fc.string({ unit: "grapheme" }), fc.integer({ min: 1, max: 12 }), holds), { seed: 1 });
});
