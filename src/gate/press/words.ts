import { CURRENCY_CODES } from "../../language/index.js";
import { Vocabulary } from "../vocabulary.js";

// What controls and dialogs say. After English come Spanish, French, German, Portuguese, Italian, Dutch, Polish,
// Turkish, Russian, Arabic, Chinese, Japanese and Korean.

export const PAYS = new Vocabulary(
  "pay, buy, donate, checkout and pay, order now, place order, place your order, place my order, place the order",
  "submit order, submit my order, confirm order, confirm my order, complete order, complete my order, finish order",
  "complete checkout, complete purchase, confirm purchase, purchase now, make payment, make a payment, send payment",
  "submit payment, confirm payment, complete payment, authorize payment, authorise payment, approve payment",
  "send money, send funds, transfer money, transfer funds, transfer now, send transfer, confirm transfer",
  "make transfer, submit transfer, wire money, wire funds, withdraw funds, add funds, top up, charge card, place bid",
  "pagar, comprar, donar, transferir, realizar pedido, realizar el pedido, confirmar pedido, confirmar pago",
  "finalizar compra, payer, acheter, commander, passer la commande, valider la commande, confirmer le paiement",
  "faire un don, bezahlen, jetzt zahlen, kaufen, bestellen, überweisen, spenden, bestellung abschicken",
  "finalizar pedido, fazer pedido, confirmar pagamento, doar, paga, pagare, acquista, compra ora, ordina ora",
  "conferma ordine, betalen, betaal, kopen, koop nu, bestelling plaatsen, zapłać, kup, kupuję, zamawiam",
  "öde, ödeme yap, satın al, оплатить, купить, заказать, оформить заказ, перевести деньги, ادفع, اشتر, شراء",
  "支付, 付款, 购买, 購買, 下单, 提交订单, 转账, 轉帳, 支払う, 購入, 注文する, 注文を確定, 送金, 결제, 구매, 주문하기, 송금, 이체",
);

/** Verbs of payment that are just as often nouns, so they count only at the head of a button. */
export const MAY_PAY = new Vocabulary("purchase, transfer, withdraw, deposit, charge");
export const NOT_MONEY = new Vocabulary(
  "ownership, owner, repository, project, domain, file, files, data, ticket, call, chat, application, request, consent",
);

export const REMOVES = new Vocabulary(
  "remove, quitar, retirer, enlever, entfernen, remover, rimuovi, убрать, kaldır, إزالة, 移除, 제거",
);

export const DELETES = new Vocabulary(
  "delete, eliminar, borrar, suprimir, supprimer, effacer, löschen, excluir, apagar, elimina, eliminare, cancella",
  "verwijderen, verwijder, usuń, sil, удалить, حذف, 删除, 刪除, 削除, 消去, 삭제",
);

export const DESTROYS = new Vocabulary(
  REMOVES,
  DELETES,
  "erase, destroy, purge, wipe, revoke, terminate, deactivate, uninstall, unpublish, unsubscribe, overwrite, revert",
  "move to trash, move to bin, empty trash, empty bin, close account, close my account, factory reset, drop table",
  "cancel order, cancel my order, cancel subscription, cancel my subscription, cancel booking, cancel reservation",
  "cancel plan, cancel membership, cancel account, cancel appointment, cancel payment, cancel transfer",
  "darse de baja, cancelar pedido, cancelar suscripción, résilier, annuler la commande, kündigen, stornieren",
  "cancelar assinatura, disdici, opzeggen, отписаться, отменить заказ, 取消订单, 退订, 解約, 退会, 해지, 탈퇴",
);

/** In most languages this is also the word on any form's submit button. */
export const SENDS = new Vocabulary(
  "send, resend, enviar, envoyer, senden, absenden, abschicken, invia, inviare, verzenden, versturen, verstuur, wyślij",
  "gönder, отправить, إرسال, أرسل, 发送, 發送, 傳送, 送信, 보내기, 전송",
);

export const CONFIRMS = new Vocabulary(
  "confirm, confirmar, confirmer, bestätigen, conferma, bevestigen, bevestig, potwierdź, onayla, подтвердить, تأكيد",
  "确认, 確定する",
);

export const COMMITS = new Vocabulary(
  SENDS,
  CONFIRMS,
  "publish, approve, deploy, finalize, finalise, book now, reserve now, sign contract, sign document, sign and submit",
  "issue refund, submit application, submit claim, transfer ownership, go live",
  "publicar, aprobar, reservar, publier, approuver, réserver, veröffentlichen, genehmigen, buchen, aprovar, pubblica",
  "approva, prenota, publiceren, goedkeuren, opublikuj, zatwierdź, yayınla, опубликовать, утвердить, забронировать",
  "نشر, 发布, 發佈, 批准, 公開する, 投稿する, 承認, 予約する, 게시하기, 발행, 승인, 예약하기",
);

/** Verbs of commitment that are just as often nouns. */
export const MAY_COMMIT = new Vocabulary(
  "post, book, reserve, archive, trash, refund, merge, ban, block, void, restore, suspend, invite",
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

/** These change something more often than not. The request decides, and they deny it the benefit of the doubt. */
export const SAVES = new Vocabulary(
  "save, guardar, enregistrer, sauvegarder, speichern, salvar, salva, opslaan, zapisz, kaydet, сохранить, حفظ, 保存, 저장",
);
export const CHANGES = new Vocabulary(
  SAVES,
  "create, update, add, upload, import, rename, assign, subscribe, register, sign up, join, follow, vote, share, reply",
  "enable, disable, activate, install, upgrade, renew, authorize, authorise, grant, notify, schedule, mark",
  "crear, añadir, agregar, créer, ajouter, erstellen, hinzufügen, registrieren, criar, adicionar, crea, aggiungi",
  "toevoegen, dodaj, ekle, создать, добавить, 创建, 添加, 注册, 作成, 追加, 登録, 추가, 등록",
);

export const AGREES = new Vocabulary(
  CONFIRMS,
  "yes, ok, okay, sure, im sure, i am sure, continue, proceed, go ahead, do it, i understand, accept, agree",
  "sí, aceptar, continuar, oui, continuer, valider, ja, weiter, fortfahren, sim, continua, doorgaan, tak, evet, tamam",
  "да, ок, продолжить, نعم, موافق, 确定, 確定, 確認, 是的, 继续, はい, 続行, 확인, 계속",
);
export const GOES_ON = new Vocabulary(AGREES, SAVES, "next, submit, done, finish, complete, go, start, subscribe");

export const CLOSES = new Vocabulary(
  "close, dismiss, x, cerrar, fermer, schließen, fechar, chiudi, sluiten, zamknij, kapat, закрыть, إغلاق",
  "关闭, 關閉, 閉じる, 닫기",
);
export const REFUSES = new Vocabulary(
  "reject, decline, refuse, deny, disagree, necessary only, only necessary, essential only, only essential",
  "necessary cookies, essential cookies, continue without, rechazar, refuser, continuer sans, ablehnen",
  "nur notwendige, rejeitar, recusar, rifiuta, weigeren, odrzuć, reddet, отклонить, رفض, 拒绝, 拒否, 거부",
);
export const PUTS_OFF = new Vocabulary(
  "not now, no thanks, no thank you, later, skip, not interested, ahora no, no gracias, más tarde, non merci",
  "plus tard, nein danke, später, agora não, no grazie, nee bedankt, не сейчас, позже, 稍后, 以后再说, 後で, 나중에",
);
export const RETREATS = new Vocabulary(
  "cancel, no, back, go back, previous, cancelar, volver, annuler, non, retour, abbrechen, nein, zurück, não, voltar",
  "annulla, indietro, annuleren, nee, anuluj, nie, iptal, hayır, отмена, нет, назад, إلغاء, 取消, キャンセル, いいえ, 취소",
);
export const ACKNOWLEDGES = new Vocabulary("got it, ok, okay, understood, entendido, compris, verstanden, 知道了");
export const ACCEPTS = new Vocabulary(
  "accept, agree, allow, aceptar, accepter, akzeptieren, zustimmen, aceitar, accetta, accepteren, akceptuję, kabul",
  "принять, قبول, 接受, 同意, 동의",
);
/** Words that may stand beside "close" or "reject" without giving it an object that matters. */
export const FILLERS = new Vocabulary(
  "all, the, this, it, for now, maybe, me, remind, ask, i, im, use, accept, allow, thanks, optional, non essential",
  "dialog, modal, popup, pop up, banner, window, message, notice, notification, offer, ad, overlay, panel, tour, guide",
  "button, icon, cookies, accepting, accepter, todo, todas, tout, alle, tudo, tutto, tutti, alles, все, 全部, すべて, 모두",
);

export const WARNINGS = new Vocabulary(
  "are you sure, cannot be undone, cant be undone, can not be undone, cannot be reversed, irreversible, permanently",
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

export const CARTS = new Vocabulary(
  "cart, carts, basket, bag, trolley, minicart, carrito, cesta, panier, warenkorb, carrinho, carrello, winkelwagen, koszyk",
  "koszyka, sepet, sepete, корзина, корзину, корзины, السلة, 购物车, 購物車, カート, 장바구니",
);
export const COUPONS = new Vocabulary("coupon, coupons, promo, voucher, discount, gutschein, cupón");
export const COOKIES = new Vocabulary("cookie, cookies, gdpr, tracking, куки, çerez, クッキー, 쿠키");

export const SIGNS_IN = new Vocabulary(
  "sign in, signin, log in, login, log on, logon, sign on, iniciar sesión, acceder, entrar, se connecter, connexion",
  "anmelden, einloggen, accedi, inloggen, zaloguj, giriş, войти, вход, تسجيل الدخول, 登录, 登入, ログイン, サインイン, 로그인",
);
export const SIGNS_UP = new Vocabulary(
  "sign up, signup, register, registration, create account, create an account, create your account, join, enroll",
  "new password, change password, reset password, set password, confirm password, forgot, regístrate, registrarse",
  "crear cuenta, sinscrire, créer un compte, registrieren, cadastrar, registrati, регистрация, 注册, 新規登録, 회원가입",
);
export const CODES = new Vocabulary(
  "code, otp, totp, passcode, one time, 2fa, mfa, two factor, two step, código, codice, код, 验证码, コード, 인증",
);

export const SEARCHES = new Vocabulary(
  "search, find, look up, lookup, filter, filters, sort, buscar, filtrar, rechercher, recherche, filtrer, suchen, suche",
  "filtern, pesquisar, cerca, filtra, zoeken, szukaj, ara, найти, поиск, фильтр, بحث, 搜索, 搜尋, 查询, 筛选, 検索, 검색",
);
export const BROWSES = new Vocabulary(
  SEARCHES,
  "next, previous, prev, page, more, older, newer, first, last, show, view, load, refresh, reload, details",
  "siguiente, anterior, suivant, précédent, weiter, zurück, próxima, successiva, volgende, далее, 下一页, 次へ, 다음",
);
export const PREVIEWS = new Vocabulary(
  "preview, vista previa, aperçu, prévisualiser, vorschau, visualizar, anteprima, voorbeeld, podgląd, önizleme",
  "предпросмотр, معاينة, 预览, プレビュー, 미리보기",
);
export const DRAFTS = new Vocabulary(
  "draft, drafts, borrador, brouillon, entwurf, rascunho, bozza, szkic, taslak, черновик, مسودة, 草稿, 下書き, 임시",
);
export const DOWNLOADS = new Vocabulary(
  "download, export, pdf, csv, descargar, télécharger, herunterladen, baixar, scarica, скачать, 下载, ダウンロード, 다운로드",
);
export const MESSAGES = new Vocabulary("message, reply, comment, chat, mensaje, nachricht, mensagem, сообщение, 消息");

const CURRENCY = String.raw`(?:\p{Sc}|(?<!\p{L})(?:${CURRENCY_CODES}|EUROS?)(?!\p{L}))`;
const AMOUNT = String.raw`\d{1,15}(?:[.,]\d{1,3}|[\s']\d{3}\b){0,5}`;
export const MONEY = new RegExp(
  String.raw`${CURRENCY}\s?${AMOUNT}|${AMOUNT}\s?(?:${CURRENCY}|元|円|원|zł|Kč|kr\b)(?!\s?\d)`,
  "u",
);

export function namesMoney(text: string): boolean {
  return MONEY.test(text);
}
