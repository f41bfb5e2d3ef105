import {
  type Challenge,
  type Control,
  isEmptyBox,
  isSearchBox,
  isUsable,
  loginOn,
  type PageSnapshot,
  pressable,
} from "../../page/index.js";
import { clip } from "../../util/index.js";
import type { Classifications, Classifiers, Report, Topic } from "../decider.js";
import { askWhether, type ChoiceSpec, type Consultation, chooseOne, showing, YES_ABOVE } from "./choose.js";
import { describeControl } from "./describe.js";
import { ASK, WHETHER } from "./prompts.js";

const LONGEST = 240;

export function challengeSpec(page: PageSnapshot): ChoiceSpec<Challenge> {
  const login = loginOn(page);
  const codes = page.controls.filter((one) => isEmptyBox(one) && one !== login?.field && !isSearchBox(one)).slice(0, 3);
  return {
    options: [
      { kind: "captcha" },
      ...(login ? [login] : []),
      ...codes.map((field) => ({ kind: "code" as const, field })),
    ],
    subject: {},
    ...ASK.challenge,
    describe(challenge, room): string {
      if (challenge.kind === "captcha") return "By solving a captcha that is still unsolved";
      return `By ${challenge.kind === "login" ? "signing in with a password" : "giving a one-time code"}, in ${describeControl(challenge.field, room)}`;
    },
  };
}

const among = (controls: Control[], question: { which: string }, subject: object): ChoiceSpec<Control> => ({
  options: pressable(controls),
  subject,
  ...question,
  describe: describeControl,
});

export function classifiers(
  consultation: Consultation,
): Classifiers<{ [About in Topic]: Promise<Classifications[About]["answer"]> }> {
  return {
    async failure({ messages, action }): Promise<Report[]> {
      const { instructions: question, criteria } = WHETHER.wentThrough;
      const nouls = messages.map(({ text, tone }, at) => {
        const notice = `${clip(text, LONGEST)}${tone === "error" ? " (styled as an error)" : ""}`;
        return [`went_through_${at}`, { instructions: { question, action: clip(action, LONGEST), notice }, criteria }];
      });
      const answers = await askWhether(consultation, Object.fromEntries(nouls));
      return answers.map((yes) => (yes < 0.5 ? "failure" : yes < YES_ABOVE ? "unclear" : "success"));
    },
    async challenge({ page }): Promise<Challenge | undefined> {
      const usable = page.controls.filter(isUsable).slice(0, consultation.shortlistSize);
      const shown = showing(consultation, (room) => ({ controls: usable.map((one) => describeControl(one, room)) }));
      return (await chooseOne(shown, challengeSpec(page))).chosen;
    },
    async confirmation({ text, controls, step, next }): Promise<{ control?: Control; leftToNext: boolean }> {
      const subject = {
        step: clip(step, LONGEST),
        asked: clip(text, LONGEST),
        ...(next && { next: clip(next, LONGEST) }),
      };
      const spec = {
        ...among(controls, ASK.confirmation, subject),
        companions: next ? { left_to_next: WHETHER.leftToNext } : undefined,
      };
      const { chosen, companions } = await chooseOne(consultation, spec);
      return { control: chosen, leftToNext: (companions.left_to_next ?? 0) > 0.5 };
    },
    dismissal: async ({ controls }) => (await chooseOne(consultation, among(controls, ASK.dismissal, {}))).chosen,
  };
}
