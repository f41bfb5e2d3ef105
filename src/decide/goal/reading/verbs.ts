const anyOf = (words: string): string => `(?:${words.trim().split(/,\s*/).join("|")})`;

/** They ask for a press and promise nothing about what follows. */
export const PRESSING = anyOf("click, press, hit, tap, push");
export const TYPING = anyOf("enter, type, input, put, write, paste, fill in");
export const SELECTING = anyOf("select, choose, pick");
/** They ask to be shown something. */
export const VISITING = anyOf("open, go to, visit, view, show, see, navigate to, switch to, expand, bring up");
export const FINDING = anyOf("find, locate, look for, look up");
/** What follows `to` is who gets it. */
export const SENDING = anyOf("forward, send, share, assign, reassign, transfer, invite");
/** They end in a form, and what follows `with` goes into it. */
export const MAKING = anyOf(`create, add, make, file, register, sign up, reply, respond, answer, comment, post, publish,
  book, reserve, schedule, subscribe, rename, update, edit, log in, login, log on, sign in, sign on, log into, sign into`);
const OTHERS = anyOf(`check, uncheck, tick, untick, set, change, fill, copy, read, search, submit, save, confirm, close,
  cancel, delete, remove, archive, mark, star, flag, approve, reject, accept, decline, download, export, upload, pay, buy,
  hover, scroll, drag, double-click, right-click, focus, wait, verify, log out, sign out, enable, disable, turn, apply,
  sort, filter, use, tell, get, go, clear, collapse`);

/** A verb that can begin a clause. */
export const COMMAND = `(?:${[PRESSING, TYPING, SELECTING, VISITING, FINDING, SENDING, MAKING, OTHERS].join("|")})`;

export const SUPERLATIVE = String.raw`(?:(?:cheap|low|high|short|long|earli|lat|new|old|larg|small|bigg|great|fast|slow)est|(?:most|least) \w+)`;
