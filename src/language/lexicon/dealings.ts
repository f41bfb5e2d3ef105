import { Vocabulary } from "../match/vocabulary.js";
import * as labels from "./labels.js";

// The words by which an approval finds its subject: the parties to a message or a payment, its amount, a selection.

const RECIPIENTS = new Vocabulary(
  labels.RECEIVERS,
  "recipients, cc, bcc, addressee, receiver, receivers, beneficiary, iban, rcpt, invitee, invitees, destination",
  "share with, shared with, guests, attendees",
  "an, empfänger, à, destinataire, destinataires, bénéficiaire, cci, para, destinatario, destinatarios, beneficiario",
  "aan, ontvanger, odbiorca, alıcı, кому, получатель, 收件人, 收款人, 宛先, 振込先, 받는 사람",
);
/** These may stand beside a recipient's term, as in "Pay to" and `to_address`. "Redirect to" is none of them. */
const OF_A_RECIPIENT = new Vocabulary(
  "send, sent, sending, pay, paying, paid, payable, transfer, forward, message, mail, email, emails, e, address",
  "addresses, name, names, account, number, phone, id, ids, user, users, list, s",
);
const AMOUNTS = new Vocabulary(
  labels.AMOUNTS,
  "total, balance due, due now, due today, to pay, you pay, you send, betrag, summe, gesamt, gesamtbetrag, gesamtsumme, montant, importe, monto",
  "valor, importo, totale, bedrag, totaal, kwota, tutar, сумма, итого, 金额, 金額, 合计, 合計, 금액, 합계",
);

export const ADDS = new Vocabulary("add, new, create");
export const CURRENCY_FIELDS = new Vocabulary("currency, currency code, ccy");
export const SELECTED = new Vocabulary(
  "selected, ausgewählt, sélectionnés, sélectionné, seleccionados, selecionados, selezionati, geselecteerd, выбрано, 已选, 選択",
);
export const SENDER_TERMS = new Vocabulary("from, sender, von, absender, de, expéditeur, van, от, 发件人, 差出人");

export function namesRecipient(term: string): boolean {
  const rest = RECIPIENTS.without(term);
  return RECIPIENTS.has(term) && OF_A_RECIPIENT.without(rest) === "";
}

/** `surely` when any figure under it is an amount. A total may be one of items or of hours. */
export function namesAmount(term: string): "surely" | "perhaps" | undefined {
  if (!AMOUNTS.has(term)) return undefined;
  return labels.AMOUNTS.has(term) || AMOUNTS.covers(term) ? "surely" : "perhaps";
}
