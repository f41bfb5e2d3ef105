import { fold } from "../fold.js";

// What pages say of how an action went, and when they want a person. The patterns are for folded text.

export const FAILURE =
  /\b(error|fails|failed|failure|fail|invalid|incorrect|wrong|denied|declined|rejected|required|unable|cannot|can't|could ?n[o']t|not (be )?(saved|sent|allowed|valid)|not (match|recogni[sz]ed)|timed? ?out|try again|fehler|fehlgeschlagen|ungultig|erreur|echec|erro|errore|invalid[oa])\b|ошибка|错误|失败|エラー|失敗/;
export const NO_FAILURE = /\b(no|0|without) (errors?|failures?|failed)\b/g;
export const SUCCESS =
  /\b(success\w*|succeeded|saved|sent|created|added|updated|deleted|removed|done|completed?|thank(s| you)|confirmed|received)\b/;
/** "Not deleted", "nothing was added", "no rows were updated". */
export const NO_SUCCESS = new RegExp(
  String.raw`(?:\b(?:not|never|nothing|no(?! errors?\b))|n't)(?: \w+){0,3} ${SUCCESS.source}`,
);
/** "If you have not received it, …" reports nothing. */
export const SUPPOSING = /\bif\b[^.!]*|[^.!]*\?/g;
/** A sentence with one of these promises, asks or supposes, and does not report. */
export const HEDGE =
  /\?|\b(will|would|if|once|when|until|unless|before|should|must|may|to be|being|pending|awaiting)\b/;
/** An alert with one of these wants something done before it will go on. */
export const DEMAND = /\b(please|must|need to|first)\b/;
/** A status code says so only at the head of a title. Elsewhere it is a number like any other. */
export const DEAD_END =
  /^(error |http )?40[34]\b|\b(not found|forbidden|access denied|unauthori[sz]ed|something went wrong|server error)\W*($|[|·-] )/;
export const ASKS_TO_CONFIRM = /\bare you sure\b|\bconfirm(ation)?\b|\?$/;
/** What a page shows where a value is still to come. */
export const STILL_LOADING = /^(loading|calculating|please wait)\b|^\.{3}$/;
/** A field that is drawn as an invitation to write, and becomes a text box only when it is clicked. */
export const INVITES_WRITING =
  /^(type|start (typing|writing)|write (an?|your|something)|click to (edit|add)|(add|leave) an? .*\.{3}$|what's on your mind)/;

export const CAPTCHA_QUESTION =
  /not a (ro)?bot|(are you|you are|you're|i am|i'm) (a )?(human|robot)|human verification|kein roboter|pas un robot|no soy un robot/;
export const SIGN_IN_CODE =
  /\b(one.time (code|password|passcode)|(verification|authentication|authenticator|sms|login|sign.in|\w+.digit) code|two.(factor|step)|2fa|mfa|t?otp|code (that )?we (sent|texted|emailed)|bestatigungscode|code de verification|codigo de verificacion)\b/;
export const BARE_CODE = /^(enter |your |the |security )*code\W*$/;

/** Whether a field's name or a script's words are about a sign-in code. */
export const mentionsCode = (text: string): boolean => SIGN_IN_CODE.test(fold(text)) || BARE_CODE.test(fold(text));

/** A checkbox's value as people write it. */
export function yesOrNo(value: string): boolean | undefined {
  if (/^(yes|true|on|ticked|checked|1|x|y)$/.test(fold(value))) return true;
  return /^(no|false|off|unticked|unchecked|0|n|)$/.test(fold(value)) ? false : undefined;
}
