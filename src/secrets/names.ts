import { phraseOf } from "../language/index.js";

/** Found anywhere in a name, even run together with other words. */
const PASSWORD_STEMS =
  /password|passwd|passphrase|passcode|passwort|kennwort|contrasena|motdepasse|wachtwoord|пароль|密码|パスワード/;
const SECRET_PHRASES = [
  "pwd|pw|senha|secret|otp|totp|mfa|2fa|cvv2?|cvc2?|csc",
  "^pass$|(user|admin|login|db|new|old) pass$|pin( code| number)?$",
  "(api|access|secret|private) ?key|(api|access|auth|bearer|session) ?token",
  "(card|cc) ?(number|num|no|code)|kartennummer",
  "(security|verification|auth|authenticator|login|sms|one time|two factor|recovery|backup) code",
];
const SECRET_WORDS = new RegExp(`\\b(${SECRET_PHRASES.join("|")})\\b`);
/** `password_hint` is about a secret, and is not one. */
const ABOUT_A_SECRET =
  / (hint|label|name|title|field|question|policy|length|type|url|page|link|method|email|user|username)$/;
/** A card may be a payment card or a note on a board, so its value decides. */
const CARD_WORDS = /\b((credit|debit)?card|cc|pan|visa|mastercard|amex|karte|carte|tarjeta)\b/;
const CARD_NUMBER = /^\s*(\d[ -]?){12,19}\s*$/;

/** Whether a fact is named like a password, a card or a sign-in code, and so is kept as a secret. */
export function isSecretFact(name: string, value?: string | null): boolean {
  const words = phraseOf(name);
  if (CARD_WORDS.test(words) && CARD_NUMBER.test(value ?? "")) return true;
  return !ABOUT_A_SECRET.test(words) && (PASSWORD_STEMS.test(words.replaceAll(" ", "")) || SECRET_WORDS.test(words));
}

/** A bare `code` is a product's or a coupon's as often as a sign-in's. It is a secret only when a paused task is given it. */
export function isBareCode(name: string): boolean {
  return /^(code|token)$/.test(phraseOf(name));
}
