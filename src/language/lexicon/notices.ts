import { fold } from "../fold.js";

// What pages say of how an action went, and when they want a person. The patterns are for folded text.

export const FAILURE =
  /\b(errors?|fails|failed|failure|fail|invalid|incorrect|wrong|denied|declined|rejected|refused|required|unable|unsuccessful\w*|forbidden|unauthori[sz]ed|cannot|can't|could ?n[o']t|did ?n[o']t (work|save|go)|not (be )?(saved|sent|allowed|valid|possible)|not (match|recogni[sz]ed)|timed? ?out|try again|fehler|fehlgeschlagen|ungultig\w*|erreur|echec|impossible|erro|errore|invalid[oae]|mislukt|fout|blad)\b|ошибка|не удалось|错误|失败|エラー|失敗|오류|실패/;
/** These only sound like one. */
export const NO_FAILURE =
  /\b(no|0|zero|without( any)?) (errors?|failures?|failed|problems?|rejected|invalid)\b|\b(errors?|failed|failures|rejected): (0|none)\b|\b(cannot|can't) be (undone|reversed|recovered)|\bno (further |more )?(action|reply)( is)? (required|needed)|\bdo(n't| not) (forget|worry|close|refresh)/g;
/** How a form is turned down without saying so: by a denial, a demand, a limit, a clash or an apology. */
export const OBJECTION = new RegExp(
  [
    String.raw`\b(not|never|nothing|no (such|longer|permission|access|changes were)|nicht|pas|nie|niet|nao|non e|no se|no es)\b|n't\b`,
    String.raw`\b(must|needs?|requires?|should|ha(s|ve) to be|mandatory|muss|bitte|doit|veuillez|obligatoire|debe|obligatorio)\b`,
    String.raw`(^|[.,:] |\bplease )(enter|choose|select|pick|provide|specify|fill|correct|fix|accept|try|use)\b`,
    String.raw`\b(too|at (least|most)|only|(min|max)(imum)?|limit|exceed\w*|insufficient|out(side| of)|(more|less|fewer|longer|shorter) than|in the past|over (the|your))\b`,
    String.raw`\b(already|bereits|deja|ya|gia|juz|taken|in use|duplicate|conflict\w*|clash\w*|overlap\w*|mismatch\w*|someone else|another user)\b`,
    String.raw`\b(expired|missing|unknown|unavailable|unsupported|read-only|is (currently |now )?(locked|closed|full|blocked|suspended|disabled|reserved|empty|blank|frozen)(?<!now \w+))\b`,
    String.raw`\b(sorry|oops|whoops|unfortunately|problems?|trouble|leider)\b`,
  ].join("|"),
);
export const SUCCESS =
  /\b(success\w*|succeeded|saved|sent|created|added|updated|deleted|removed|done|completed?|thank(s| you)|confirmed|received|erfolgreich|gespeichert|succes|enregistree?s?|guardad[oa]s?|exito|salvat[oa]|opgeslagen|zapisano)\b|успешно|сохран|成功|保存しました|已保存/;
/** Something is told as having happened, and not as being so: "Order placed", but not "The period is closed". */
export const EVENT =
  /(?<!\b(?:is|are|be) (?:\w+ly )?)\b(\w{2,}[^e\W]ed|paid|made|set|kept|sold|taken care)\b|\b(is|are) now\b|\b(welcome|ok|got it|on (its|the) way|up to date|live)\b/;
/** "Saving…" promises an answer. */
export const IN_PROGRESS =
  /^(\w+ing\b[^.!]{0,40}|one moment|wird \w+ ?)(\.{3})$|^(please wait|saving|sending|submitting)\W*$/;
/** "Not deleted", "nothing was added", "no rows were updated". */
export const NO_SUCCESS = new RegExp(
  String.raw`(?:\b(?:not|never|nothing|no(?! errors?\b))|n't)(?: \w+){0,3} ${SUCCESS.source}`,
);
/** "If you have not received it, …" reports nothing. */
export const SUPPOSING = /\bif\b[^.!]*|[^.!]*\?/g;
/** A sentence with one of these promises, asks or supposes, and does not report. */
export const HEDGE =
  /\?|\b(will|would|if|once|when|until|unless|before|should|must|may|to be|being|pending|awaiting)\b/;
/** A status code says so only at the head of a title. Elsewhere it is a number like any other. */
export const DEAD_END =
  /^(error |http )?40[34]\b|\b(not found|forbidden|access denied|unauthori[sz]ed|something went wrong|server error)\W*($|[|·-] )/;
export const ASKS_TO_CONFIRM = /\bare you sure\b|\bconfirm(ation)?\b|\?$/;
/** What a page shows where a value is still to come. */
export const STILL_LOADING = /^(loading|calculating|fetching|searching|please wait)(\b[^.]{0,40}\.{3}|\W*)$|^\.{3}$/;
/** The address of a request that is meant to stay unanswered until there is news. */
export const LONG_POLL =
  /poll|comet|subscri|listen|stream|watch|signalr|sockjs|\/(events|notifications|updates|sse|wait)\b/i;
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
