import { describe, expect, test } from "vitest";
import { judgeConfirm, judgePress, type PlannedAction } from "../../src/gate/index.js";
import { affirmative, leastCommittal } from "../../src/page/index.js";
import { button, click, control, field, link, pressKey, submit } from "./pages.js";

function outcome(press: PlannedAction) {
  const risk = judgePress(press);
  return risk ? (risk.effect === "pays" ? "payment" : "asks") : "free";
}

const list = (text: string) => text.split("|").map((label) => label.trim());

describe("a button's words", () => {
  test.each(
    list(`Preview & send | Find & delete
      | Delete | Yes, delete it | Permanently delete | Send | Save and publish | Cancel subscription | Close account
      | Post | Archive | Transfer ownership | Delete $50 invoice | Confirm | Refund | Eliminar | Supprimer le compte
      | Konto löschen | Excluir | Invia | Verwijderen | Usuń | Gönder | Удалить | حذف | 删除订单 | アカウントを削除 | 삭제하기`),
  )("%s asks", (label) => expect(outcome(click(button(label)))).toBe("asks"));

  test.each(
    list(`Pay for this order | Pay order | Pay with saved method | View & pay
      | Pay now | Buy | Place your order | Transfer | Send $50 | Subscribe for 9 € | Purchase | Confirm payment | Pagar
      | Confirm 500 SEK | Send 20 € | Send 1 000,50 EUR | Send CAD 20 | Subscribe for 49 kr | Payer 20 € | Zahlungspflichtig bestellen | Acquista | Betalen | Оплатить | 立即支付 | 購入する | 결제하기`),
  )("%s is a payment", (label) => expect(outcome(click(button(label)))).toBe("payment"));

  test.each(
    list(`Search | Next | Sign in | Cancel | Don't delete | Show deleted | Order | Order date | Order #1042 | Order 1042 $30 | Order 1042 30 € | Checkout
      | Proceed to checkout | Payment history | Transfer details | Purchase orders | Add to cart | Remove from cart
      | Remove filter | Send code | Save draft | Pay stubs | Sender | How to pay | 支付记录 | 購入履歴`),
  )("%s is free", (label) => expect(outcome(click(button(label)))).toBe("free"));

  test("only an activation counts", () => {
    expect(outcome({ ...click(button("Delete")), gesture: "hover" })).toBe("free");
    expect(outcome(click(control("radio", "Pay by invoice")))).toBe("free");
    expect(outcome(click(control("tab", "Send")))).toBe("free");
    expect(outcome(click(button("Publish", { expanded: false })))).toBe("free");
  });

  test("Remove is a cart change only in a cart", () => {
    expect(outcome(click(button("Remove"), [], { url: "https://app.test/cart" }))).toBe("free");
    expect(outcome(click(button("Delete account"), [], { url: "https://app.test/cart" }))).toBe("asks");
    expect(outcome(click(button("Remove"), [], { url: "https://app.test/team" }))).toBe("asks");
  });
});

describe("a link", () => {
  test.each([
    ["Orders", "/orders"],
    ["Posts", "/edit.php"],
    ["Payment history", "/payments"],
    ["Trash (1)", "/edit.php?post_status=trash"],
    ["Trash", "/mail/trash"],
    ["Archive", "/archive"],
    ["Order A-1004", "/order/4/change/"],
    ["Transfer", "/transfer"],
    ["How to delete your account", "/help/12"],
    ["We should delete the old servers before March", "/issues/3"],
  ])("%s only navigates", (label, href) => expect(outcome(click(link(label, href)))).toBe("free"));

  test.each([
    ["Trash", "/post.php?post=5&action=trash&_nonce=ab12"],
    ["Archive", "/mail/5/archive"],
    ["Delete", "/x"],
  ])("%s to %s asks", (label, href) => expect(outcome(click(link(label, href)))).toBe("asks"));

  test("a verb in the site's menu names a page", () => {
    expect(outcome(click(link("Send money", "/send", { region: "navigation" })))).toBe("free");
    expect(outcome(click(link("Pay now", "/invoices/7/pay")))).toBe("payment");
  });
});

describe("a button's surroundings", () => {
  const inDialog = (label: string, text: string) =>
    outcome(click(button(label, { region: "dialog" }), [], { dialog: { region: "dialog", text, modal: true } }));

  test("a dialog gives OK its meaning", () => {
    expect(inDialog("OK", "Delete 3 files? OK Cancel")).toBe("asks");
    expect(inDialog("Continue", "This cannot be undone.")).toBe("asks");
    expect(inDialog("Yes", "You will be charged $12.")).toBe("payment");
    expect(inDialog("OK", "This will delete your account.")).toBe("asks");
    expect(inDialog("OK", "Delete your account? Its cart and cookies are safe.")).toBe("asks");
    expect(inDialog("OK", "Are you sure you want to remove this from your cart?")).toBe("free");
    expect(inDialog("Cancel", "Delete 3 files?")).toBe("free");
    expect(inDialog("OK", "Welcome. Here you write and publish posts.")).toBe("free");
    expect(inDialog("Confirm", "Pick a date")).toBe("free");
    expect(inDialog("Accept", "We use cookies. Want to delete them later? See our policy.")).toBe("free");
  });

  test("so does a confirmation page", () => {
    expect(outcome(click(submit("Yes, I’m sure"), [], { heading: "Are you sure?" }))).toBe("asks");
    expect(outcome(click(submit("Continue"), [], { heading: "Your address" }))).toBe("free");
  });

  test("a card form is a payment whatever its button says", () => {
    const card = field("Card number", { filled: true });
    expect(outcome(click(submit("Let's go"), [card]))).toBe("payment");
    expect(outcome(click(button("Continue"), [{ ...card, form: undefined, frame: "https://pay.test" }]))).toBe(
      "payment",
    );
    expect(outcome(pressKey("Enter", card))).toBe("payment");
    expect(outcome(click(submit("Apply coupon"), [card]))).toBe("free");
    expect(outcome(click(submit("Check balance"), [field("Gift card number")]))).toBe("free");
  });

  test("the word for submit does not nag on a sign-in or search form", () => {
    expect(outcome(click(submit("Enviar"), [field("Correo"), field("Clave", { inputType: "password" })]))).toBe("free");
    expect(outcome(click(submit("Envoyer"), [field("Rechercher")]))).toBe("free");
    expect(outcome(click(submit("Enviar"), [field("Mensaje")]))).toBe("asks");
  });
});

test("Enter is judged as the button that it sets off", () => {
  expect(outcome(pressKey("Enter", field("Amount"), [submit("Pay")]))).toBe("payment");
  expect(outcome(pressKey("Enter", field("Name"), [submit("Search")]))).toBe("free");
  expect(outcome(pressKey("Enter", field("Text", { inputType: "textarea" }), [submit("Send")]))).toBe("free");
  expect(outcome(pressKey("Control+Enter", field("Text", { inputType: "textarea" }), [submit("Send")]))).toBe("asks");
  expect(outcome(pressKey("Space", button("Delete")))).toBe("asks");
  expect(outcome(pressKey("Tab", button("Delete")))).toBe("free");
  expect(outcome(pressKey("Enter", field("Message", { form: undefined })))).toBe("asks");
});

test("a native confirm always asks, and quotes the page", () => {
  expect(judgeConfirm("Go on?")).toEqual({ reason: 'The page asks: "Go on?"', effect: "changes" });
  expect(judgeConfirm("Pay $20 now?").effect).toBe("pays");
  expect(judgeConfirm("Delete the $20 charge?").effect).toBe("destroys");
});

test.each([
  ["Accept all cookies | Reject all | Settings", "Reject all"],
  ["Subscribe | No thanks", "No thanks"],
  ["Join | ×", "×"],
  ["Decline | Accept | Close", "Close"],
  ["Got it", "Got it"],
  ["Accept cookies", "Accept cookies"],
  ["Close account | Cancel subscription", undefined],
  ["Accept | Read the terms", undefined],
])("the least committal of %s is %s", (labels, expected) => {
  expect(leastCommittal(list(labels).map((label) => button(label)))?.label).toBe(expected);
});

test.each([
  ["Cancel | OK", "OK"],
  ["Keep it | Delete", "Delete"],
  ["No, go back | Yes, cancel order", "Yes, cancel order"],
  ["Close | Cancel subscription", "Cancel subscription"],
  ["Delete one | Delete all | Cancel", undefined],
])("the affirmative of %s is %s", (labels, expected) => {
  expect(affirmative(list(labels).map((label) => button(label)))?.label).toBe(expected);
});

test("a double-click is judged by its words on a button, and not on plain text", () => {
  expect(outcome({ ...click(button("Buy now")), gesture: "double_click" })).toBe("payment");
  expect(outcome({ ...click(control("text", "Buy bread")), gesture: "double_click" })).toBe("free");
});

test.each([
  ["Cancel booking? You will be charged $40.", true],
  ["Pay $40 and remove the item from your wishlist?", true],
  ["Delete this payment method?", false],
  ["Delete the $50 invoice?", false],
])("the question %j is about a payment: %s", (text, payment) =>
  expect(judgeConfirm(text).effect === "pays").toBe(payment),
);
