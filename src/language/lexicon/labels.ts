import { Vocabulary } from "../match/vocabulary.js";
import { THINGS } from "./things.js";
import { NOUNS_THAT_ACT, VERBS, type Verb } from "./verbs.js";

// What controls and dialogs say, drawn from the tables of verbs and things where those have it.

function said(...names: string[]): Vocabulary {
  const rows = names.map((name) => [name, VERBS[name] ?? THINGS[name]] as const);
  return new Vocabulary(
    ...rows.flatMap(([name, row]) => [name, row?.same ?? "", row?.abroad ?? "", row?.labels ?? ""]),
  );
}

function withEffect(effect: Verb["effect"]): { plainly: Vocabulary; atHead: Vocabulary } {
  const rows = Object.entries(VERBS).filter(([, verb]) => verb.effect === effect);
  const english = (asNouns: boolean): string[] =>
    rows.flatMap(([name, { same = "", noun = false }]) => (noun === asNouns ? [name, same] : []));
  return {
    plainly: new Vocabulary(...english(false), ...rows.flatMap(([, { abroad = "", labels = "" }]) => [abroad, labels])),
    atHead: new Vocabulary(...english(true), effect === "pays" || effect === "commits" ? NOUNS_THAT_ACT[effect] : ""),
  };
}

export const { plainly: PAYS, atHead: MAY_PAY } = withEffect("pays");
export const { plainly: COMMITS, atHead: MAY_COMMIT } = withEffect("commits");
export const DESTROYS = withEffect("destroys").plainly;
/** These change something more often than not. The request decides, and they deny it the benefit of the doubt. */
export const CHANGES = withEffect("changes").plainly;

export const REMOVES = said("remove");
export const TAKES_OUT = said("remove", "delete");
export const SENDS = said("send");
export const CONFIRMS = said("confirm");
export const SAVES = said("save");
export const CLOSES = said("close");
export const ACCEPTS = said("accept");
export const UNDOES = said("undo");
export const SHOWS = said("view", "edit", "preview", "download");
export const PREVIEWS = said("preview");
export const SIGNS_IN = said("sign in");
export const SIGNS_OUT = said("sign out");
export const SEARCHES = new Vocabulary(said("search", "filter", "sort"), "filters");
export const SORTS = said("sort");
export const CARTS = new Vocabulary(said("cart"), "carts, minicart");
export const DOWNLOADS = new Vocabulary(said("download", "export"), "pdf, csv");
export const SIGNS_UP = new Vocabulary(
  said("sign up"),
  "registration, create an account, create your account, join, forgot",
  "forgotten, reset link, new password, change password, reset password, set password, confirm password",
);

export const NEXT = new Vocabulary(said("next"), "older, load more, show more");
export const PREVIOUS = new Vocabulary(said("previous", "back"), "newer");
export const PAGING = new Vocabulary(NEXT, PREVIOUS, "more, continue, proceed, forward");
export const BROWSES = new Vocabulary(
  SEARCHES,
  NEXT,
  PREVIOUS,
  "page, more, first, last, show, view, load, refresh, reload, details",
);

export const NOT_MONEY = new Vocabulary(
  "ownership, owner, repository, project, domain, file, files, data, ticket, call, chat, application, request, consent",
);
/** Beside one of these, a verb is only the name of something to look at. */
export const TOPICS = new Vocabulary(
  "history, details, status, list, summary, settings, options, method, methods, policy, date, number, type, log",
  "help, guide, faq, info, period, rate, stub, stubs, slip, slips, order, orders, editor, title",
  "记录, 記錄, 历史, 方式, 详情, 履歴, 方法, 一覧, 済み, 已, 내역, 수단, 목록",
);
/** A label that opens with one of these only looks, asks or declines, whatever verb follows. */
export const ONLY_LOOKS = new Vocabulary(
  "show, view, see, hide, open, how, why, what, when, where, who, ways, about, learn, sort, filter, search, find",
  "preview, dont, do not, no, not, never, keep, back, go to, continue to, proceed to",
);
export const JOINS = new Vocabulary("and, then");

export const AGREES = new Vocabulary(
  said("confirm", "continue"),
  "yes, ok, okay, sure, I'm sure, im sure, i am sure, go ahead, do it, i understand, accept, agree",
  "sí, aceptar, oui, valider, ja, sim, tak, evet, tamam, да, ок, نعم, موافق, 确定, 確定, 確認, 是的, はい, 확인",
);
export const GOES_ON = new Vocabulary(AGREES, SAVES, "next, submit, done, finish, complete, go, start, subscribe");
/** Answers to a conflict or a warning, which would not be offered if the work were done. */
export const INSISTS = new Vocabulary(
  "anyway, regardless, ignore and, use existing, overwrite, override, keep mine, keep my, keep both, use mine, use my version, use theirs, retry, try again, trotzdem",
);
export const NONE = new Vocabulary("none, no, any, nothing");
export const FINISHES = new Vocabulary("submit, finish, complete, post, void");
/** On a button these hand a piece of work in. */
export const ENDS_WORK = new Vocabulary(said("finish"), "submit, done");
/** These change a state there and then, with no form in between. */
export const SETS = new Vocabulary(
  said("enable", "disable", "star", "accept", "reject", "reopen"),
  "set, vote, upvote, downvote, follow, unfollow, lock, unlock, pin, unpin, mute, unmute, resolve, unarchive, unblock",
);
export const MARKS = new Vocabulary("mark, flag");
export const MARKED_STATES = new Vocabulary(
  "read, unread, done, paid, unpaid, complete, completed, resolved, sent, spam",
);
export const TRIES = new Vocabulary("validate, calculate, estimate, compare");
export const KEYS = new Vocabulary("token, tokens, key, keys, secret");
export const REFUSES = new Vocabulary(
  said("reject"),
  "necessary only, only necessary, essential only, only essential, necessary cookies, essential cookies",
  "continue without, continuer sans, nur notwendige",
);
export const PUTS_OFF = new Vocabulary(
  "not now, no thanks, no thank you, later, skip, not interested, ahora no, no gracias, más tarde, non merci",
  "plus tard, nein danke, später, agora não, no grazie, nee bedankt, не сейчас, позже, 稍后, 以后再说, 後で, 나중에",
);
export const RETREATS = new Vocabulary(
  said("cancel", "back"),
  "previous, no, non, nein, não, nee, nie, hayır, нет, いいえ",
);
export const ACKNOWLEDGES = new Vocabulary("got it, ok, okay, understood, entendido, compris, verstanden, 知道了");
/** Words that may stand beside "close" or "reject" without giving it an object that matters. */
export const POP_UP_WORDS = new Vocabulary(
  "all, the, this, it, for now, maybe, me, remind, ask, i, im, use, accept, allow, thanks, optional, non essential",
  "dialog, modal, popup, pop up, banner, window, message, notice, notification, offer, ad, overlay, panel, tour, guide",
  "button, icon, cookies, accepting, accepter, todo, todas, tout, alle, tudo, tutto, tutti, alles, все, 全部, すべて, 모두",
);

export const WARNINGS = new Vocabulary(
  "are you sure, cannot be undone, can't be undone, cant be undone, cannot be reversed, irreversible, permanently",
  "no se puede deshacer, estás seguro, está seguro, êtes vous sûr, irréversible, définitivement, sind sie sicher",
  "nicht rückgängig, unwiderruflich, tem certeza, não pode ser desfeita, sei sicuro, weet je het zeker, czy na pewno",
  "emin misiniz, вы уверены, нельзя отменить, هل أنت متأكد, 无法撤销, 不可恢复, 确定要, よろしいですか, 元に戻せません, 하시겠습니까",
);
export const FORETELLS = new Vocabulary("this will, about to");
export const CHARGES = new Vocabulary(
  "will be charged, will be billed, will be debited, will charge, charge your card",
);

export const CARD_FIELDS = new Vocabulary(
  "card number, cardnumber, card no, credit card, debit card, cc number, ccnumber, cc num, cc csc, cvc, cvv, cvv2",
  "número de tarjeta, número de la tarjeta, numéro de carte, kartennummer, kreditkartennummer, número do cartão",
  "numero della carta, numero carta, kaartnummer, numer karty, kart numarası, номер карты, رقم البطاقة",
  "卡号, 卡號, カード番号, 카드 번호, 카드번호",
);
export const OTHER_CARDS = new Vocabulary("gift, loyalty, library, membership, id, identity, insurance, sim, last");
export const COUPONS = new Vocabulary("coupon, coupons, promo, voucher, discount, gutschein, cupón");
export const COOKIES = new Vocabulary("cookie, cookies, gdpr, tracking, куки, çerez, クッキー, 쿠키");
export const CODES = new Vocabulary(
  "code, otp, totp, passcode, one time, 2fa, mfa, two factor, two step, código, codice, код, 验证码, コード, 인증",
);
export const DRAFTS = new Vocabulary(
  "draft, drafts, borrador, brouillon, entwurf, rascunho, bozza, szkic, taslak, черновик, مسودة, 草稿, 下書き, 임시",
);
export const MESSAGES = new Vocabulary("message, reply, comment, chat, mensaje, nachricht, mensagem, сообщение, 消息");

/** Under one of these stands a name that a record only refers to. */
export const THIRD_PARTIES = new Vocabulary(
  "reports to, reporting to, manager, managed by, supervisor, mentor, deputy, substitute, covered by, backup, approver",
  "approved by, reviewer, reviewed by, referrer, referred by, invited by, modified by, updated by, edited by, changed by",
  "parent, subsidiary of, part of, replaces, replaced by, supersedes, superseded by, related, linked, depends on",
  "blocked by, duplicate of, copy of, merged into, forwards to, alias of, cc, bcc, emergency contact, next of kin",
);
export const SENDERS = new Vocabulary("from, by, sender, payer");
export const RECEIVERS = new Vocabulary("to, recipient, payee");
export const LEADS_TO_NAME = new Vocabulary("to, by, of, from, for, into, against, with, through, via");
/** Under one of these stands someone whom a record belongs to, and who is not that record. */
export const HOLDERS = new Vocabulary(
  "owner, assignee, assigned to, author, by, rep, representative, lead, agent, responsible",
);
export const AMOUNTS = new Vocabulary("amount, sum");
export const FEES = new Vocabulary("fee, fees, tax, vat, total, balance, limit, remaining, over, more than");
export const NAMES = new Vocabulary("name, full name, title");
/** The headings of what a record may go by. */
export const IDENTIFIERS = new Vocabulary(
  NAMES,
  "id, number, no, code, key, reference, ref, sku, isbn, serial, email, e mail, username, user, login, handle, alias",
  "surname, subject, slug, phone, company, organisation, organization, domain, host, address, url, file, description",
);
