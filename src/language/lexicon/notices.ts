import { fold } from "../fold.js";

// What pages say of how an action went, and when they want a person. The patterns are for folded text.

export const FAILURE =
  /\b(errors?|fails|failed|failure|fail|invalid|incorrect|wrong|denied|declined|rejected|refused|required|unable|unsuccessful\w*|forbidden|unauthori[sz]ed|cannot|can't|could ?n[o']t|did ?n[o']t (work|save|go)|not (be )?(saved|sent|allowed|valid|possible)|not (match|recogni[sz]ed)|timed? ?out|try again|be right back|(down for|under|undergoing|scheduled) maintenance(?! (\w+ )?(saved|created|added))|fehler|fehlgeschlagen|ungultig\w*|erreur|echec|impossible|erro|errore|invalid[oae]|mislukt|fout|blad)\b|ошибка|не удалось|错误|失败|エラー|失敗|오류|실패/;
/** These only sound like one. */
export const NO_FAILURE =
  /\b(no|0|zero|without( any)?) (\w+ )?(errors?|failures?|failed|problems?|warnings?|conflicts?|duplicates?|rejected|invalid|skipped|ignored|unchanged|unsaved|remaining|left|pending|selected)\b|\b(errors?|failed|failures|rejected|skipped): (0|none)\b|\b(cannot|can't) be (undone|reversed|recovered)|\bno (further |more )?(action|reply)( is)? (required|needed)|\bdo(n't| not) (forget|worry|close|refresh|hesitate)|\bwill be (declined|rejected|refused|denied|blocked)\b|\bsorry to (see|hear|lose)\b|\b(you|we|they) (won't|will not|will no longer)(?! be able)\b|\b(cannot|can't) be \w+ (later|afterwards|once)\b/g;
/** How a form is turned down without saying so: by a denial, a demand, a limit, a clash or an apology. */
export const OBJECTION = new RegExp(
  [
    String.raw`\b(not|never|nothing|no (such|longer|permission|access|changes were)|nicht|pas|nie|niet|nao|non e|no se|no es)\b|n't\b`,
    String.raw`\b(must|needs?|requires?|should|ha(s|ve) to be|mandatory|muss|bitte|doit|veuillez|obligatoire|debe|obligatorio)\b`,
    String.raw`(^|[.,:] |\bplease )(enter|choose|select|pick|provide|specify|fill|correct|fix|accept|try|use)\b`,
    String.raw`\b(too|at (least|most)|only|(min|max)(imum)?|limit|exceed\w*|insufficient|out(side| of)|(more|less|fewer|longer|shorter) than|in the past|over (the|your))\b`,
    String.raw`\b(already|bereits|deja|ya|gia|juz|taken|in use|duplicate|conflict\w*|clash\w*|overlap\w*|mismatch\w*|someone else|another user)\b`,
    String.raw`\b(expired|missing|unknown|unavailable|unsupported|read-only|is (currently |now )?(locked|closed|full|blocked|suspended|disabled|reserved|empty|blank|frozen)(?<!now \w+))\b`,
    String.raw`\b((while|since|before) you\b|in the meantime|meanwhile|another (session|tab|window|device|person)|newer version|stale|outdated|checked out (by|to)|locked by|exists|no (rows|records|recipients)|neither|nor|none|lacks?|to (finish|continue|proceed)|first\W*$)`,
    String.raw`\b(sorry|oops|whoops|unfortunately|problems?|trouble|leider)\b`,
  ].join("|"),
);
/** What becomes of work that is not kept, unless that is what was asked for. */
export const THROWN_AWAY =
  /\b(discarded|left out|omitted|truncated|skipped|ignored|reverted|rolled back|undone|aborted|cancell?ed|abandoned|dropped|lost|blocked|prevented|interrupted|bounced|reversed|quarantined|throttled|rate.limited|overwritten|(left )?unchanged|unsaved|unsent|undelivered|offline)\b/;
/** "0 sent", "sent to 0 people" and "3 skipped" tell by a count that the work was not all done. */
export const SHORTFALL =
  /^\D*(?<![\p{Sc}#.,:/-])\b(0|zero) (of \d+ )?\p{L}+\D*$|^\D*(\p{L}{3}ed: 0\b\D*)+$|\b(was|were|been) (left out|omitted|truncated|dropped|skipped|ignored)\b|\b[1-9]\d* (\p{L}+ ){0,2}(skipped|ignored|bounced|not \p{L}+)\b/u;
/** "2 of 3 invitations sent". */
export const SHARE_DONE =
  /\b(\d+) (?:out )?of (\d+) (?:\w+ ){0,3}(?:(?!selected|used|completed)\w+ed|sent|paid)\b|\b(?:\w+ed|sent) (\d+) (?:out )?of (\d+)\b/;
export const SUCCESS =
  /\b(success\w*|succeeded|saved|sent|created|added|updated|deleted|removed|done|completed?|thank(s| you)|confirmed|received|check your (inbox|e-?mail)|erfolgreich|gespeichert|succes|enregistree?s?|guardad[oa]s?|exito|salvat[oa]|opgeslagen|zapisan[oaey]|ubernommen|tallennettu|sparade?|sparats|gemt|lagret|ulozeno|kaydedildi|mentve|salvo|danke?|merci|gracias|grazie|obrigad[oa]|bedankt|kiitos|dziekujemy)\b|спасибо|успешно|сохран|成功|保存しました|已保存/;
/** Something is told as having happened, and not as being so: "Order placed", but not "The period is closed". */
export const EVENT =
  /(?<!\b(?:is|are|be) (?:\w+ly )?)\b(\w{2,}[^e\W]ed|paid|made|set|kept|sold|taken care)\b|\b(is|are) (now|gone)\b|\b(we|you)('ll| will)\b|\bwill (be|appear|take effect)\b|\b(welcome|ok|all set|see you|you('re| are) (in|on the list)|gets? back to|in touch|got it|on (its|the) way|up to date|live)\b/;
export const GONE = /\b(gone|trash(ed)?|bin|erased|destroyed|purged)\b/;
export const OTHERS_DOING = /ed (by|last|earlier|yesterday)\b/;
/** "Saving…" promises an answer. */
export const IN_PROGRESS =
  /^(\w+ing\b([^.!]|\.\w){0,50}|one moment|wird \w+ ?)(\.{3})( ?\d+ ?%)?$|^(please wait|saving|sending|submitting)\W*$|^\w+ing\b.{0,50}\b\d\d? ?%\W*$/;
/** The server has taken the work on, and may yet turn it down. */
export const TAKEN_ON = /\b(queued|pending|processing|in progress|running|started|being \w+ed|under ?way|waiting)\b/;
/** A page that saves by itself says that it has not. */
export const NOT_YET_SAVED = /\b(unsaved|not (yet |been )*(saved|synced)|pending changes?|changes? pending|offline)\b/;
/** The heading of a page that shows what is about to be sent. */
export const ASKS_TO_REVIEW = /\b(review|preview|check your|verify your|almost (done|there)|(last|final) step)\b/;
/** A button that opens the list of what is wrong. */
export const ERROR_COUNT = /^\W*[1-9]\d* (errors?|problems?)\b/;
export const STEP_OF = /\b(step|stage|part) \d+ ?(of|\/) ?\d+\b/;
/** What follows from a success, or is still to come after it, does not take it back. */
export const CONSEQUENCE = /[^.!]*(, so |\buntil\b|\byet\b)[^.!]*/g;
/** "Not sent yet" tells how a record stands, and is no answer unless that is what was asked for. */
export const NOT_YET = /[^.!]*\byet\b[^.!]*/g;
/** One word for a request that is turned down is as good as another. */
export const TURNED_DOWN = /(?<!access |permission )\b(denied|declined|rejected|refused)\b/g;
/** "Not deleted", "nothing was added", "no rows were updated". */
export const NO_SUCCESS = new RegExp(
  String.raw`(?:\b(?:not|never|nothing|no(?! errors?\b))|n't)(?: \w+){0,3} (?:${SUCCESS.source})`,
);
/** "If you have not received it, …" reports nothing. */
export const SUPPOSING = /\bif\b(?:(?!, (?:we|you)(?:'ll| will))[^.!])*|[^.!]*\?( (check|try|contact|ask)\b[^.!]*)?/g;
/** A sentence with one of these promises, asks or supposes, and does not report. */
export const HEDGE =
  /\?|\b(will|would|if|once|when|until|unless|before|should|must|may|to be|being|pending|awaiting)\b/;
/** A status code says so only at the head of a title. Elsewhere it is a number like any other. */
export const DEAD_END =
  /^(error |http )?40[34]\b|\b(not found|forbidden|access denied|unauthori[sz]ed|something went wrong|server error)\W*($|[|·-] )/;
export const ASKS_TO_CONFIRM = /\bare you sure\b|\bconfirm(ation)?\b|\?$/;
/** What a page shows where a value is still to come. */
export const STILL_LOADING =
  /^(loading|calculating|fetching|searching|please wait)\W*$|^((re)?(load|calculat|connect)|fetch|search|sync|refresh|updat|retriev|comput|scann|check|prepar)ing\b[^.]{0,40}(\.{3}|\b\d\d? ?%)\W*$|^(\w+ing|please wait[^.]{0,40})?\.{3}$/;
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
