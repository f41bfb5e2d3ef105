/** One meaning, under the word that names it. Each list is separated by commas, and a word may have several meanings. */
export interface Meaning {
  /** They say the same. */
  same?: string;
  /** They say the same in a step. On a control they are too often something else for the gate to go by them. */
  loose?: string;
  /** They are only related to it, and not to each other. */
  near?: string;
  /** Spanish, French, German, Portuguese, Italian, Dutch, Polish, Turkish, Russian, Arabic, Chinese, Japanese, Korean. */
  abroad?: string;
  /** What else a control may say that comes to the same. */
  labels?: string;
}

export interface Verb extends Meaning {
  /** What a control that says it does. All but `changes` cannot be undone, so the press waits for approval. */
  effect?: "pays" | "destroys" | "commits" | "changes";
  /** In English it is just as often a noun, so it has its effect only at the head of a button. */
  noun?: true;
}

const each = (names: string, verb: Verb = {}): Record<string, Verb> =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, verb]));

export const VERBS: Record<string, Verb> = {
  "sign in": {
    same: "log in, login, signin, log on, logon, sign on, log into, sign into",
    loose: "authenticate",
    abroad: `iniciar sesión, acceder, entrar, se connecter, connexion, anmelden, einloggen, accedi, inloggen, zaloguj,
      giriş, войти, вход, تسجيل الدخول, 登录, 登入, ログイン, サインイン, 로그인`,
  },
  "sign out": { same: "log out, logout, signout, log off, logoff, sign off, end session", near: "exit, leave, quit" },
  "sign up": {
    effect: "changes",
    same: "signup, register, create account, enrol, enroll",
    near: "join, get started",
    abroad: `regístrate, registrarse, crear cuenta, s'inscrire, créer un compte, registrieren, cadastrar, registrati,
      регистрация, 注册, 新規登録, 회원가입`,
  },
  add: {
    effect: "changes",
    same: "create",
    loose: "new, insert",
    near: "put, make, compose, write, start, file, raise, report, plus, another, set up, begin",
    abroad: `crear, añadir, agregar, créer, ajouter, erstellen, hinzufügen, criar, adicionar, crea, aggiungi, toevoegen,
      dodaj, ekle, создать, добавить, 创建, 添加, 作成, 追加, 登録, 추가, 등록`,
  },
  edit: {
    same: "modify, change, amend, alter, revise",
    near: "update, rename, pencil, correct, fix, adjust, rewrite, customize, manage",
  },
  delete: {
    effect: "destroys",
    same: "erase, destroy, get rid of, throw away, throw out",
    loose: "remove, trash, bin",
    near: "discard, clear, drop, wipe, purge, ×",
    abroad: `eliminar, borrar, suprimir, supprimer, effacer, löschen, excluir, apagar, elimina, eliminare, cancella,
      verwijderen, verwijder, usuń, sil, удалить, حذف, 删除, 刪除, 削除, 消去, 삭제`,
  },
  remove: {
    effect: "destroys",
    abroad: "quitar, retirer, enlever, entfernen, remover, rimuovi, убрать, kaldır, إزالة, 移除, 제거",
  },
  terminate: {
    effect: "destroys",
    abroad:
      "darse de baja, résilier, kündigen, stornieren, disdici, opzeggen, отписаться, 退订, 解約, 退会, 해지, 탈퇴",
    labels: `purge, wipe, deactivate, overwrite, revert, move to trash, move to bin, empty trash, empty bin, drop table,
      close account, close my account, factory reset, cancel order, cancel my order, cancel subscription, cancel plan,
      cancel my subscription, cancel booking, cancel reservation, cancel membership, cancel account, cancel payment,
      cancel appointment, cancel transfer, cancelar pedido, cancelar suscripción, annuler la commande,
      cancelar assinatura, отменить заказ, 取消订单`,
  },
  save: {
    effect: "changes",
    loose: "store",
    near: "update, apply, submit, keep, commit, done",
    abroad: `guardar, enregistrer, sauvegarder, speichern, salvar, salva, opslaan, zapisz, kaydet, сохранить, حفظ, 保存,
      저장`,
  },
  submit: { loose: "send", near: "post, save, go, finish, file, done, place" },
  // In most languages this is also the word on any form's submit button.
  send: {
    effect: "commits",
    loose: "dispatch",
    near: "email, mail, transmit, deliver",
    labels: "resend",
    abroad: `enviar, envoyer, senden, absenden, abschicken, invia, inviare, verzenden, versturen, verstuur, wyślij, gönder,
      отправить, إرسال, أرسل, 发送, 發送, 傳送, 送信, 보내기, 전송`,
  },
  publish: {
    effect: "commits",
    same: "go live",
    near: "post, release, make public",
    labels: "deploy",
    abroad: `publicar, publier, veröffentlichen, pubblica, publiceren, opublikuj, yayınla, опубликовать, نشر, 发布, 發佈,
      公開する, 投稿する, 게시하기, 발행`,
  },
  confirm: {
    effect: "commits",
    loose: "yes, ok, okay",
    near: "accept, agree, proceed, continue, sure, verify, got it, go ahead",
    abroad: `confirmar, confirmer, bestätigen, conferma, bevestigen, bevestig, potwierdź, onayla, подтвердить, تأكيد, 确认,
      確定する`,
  },
  accept: {
    same: "agree, allow",
    loose: "consent",
    near: "approve, ok, yes, got it",
    abroad: `aceptar, accepter, akzeptieren, zustimmen, aceitar, accetta, accepteren, akceptuję, kabul, принять, قبول,
      接受, 同意, 동의`,
  },
  approve: {
    effect: "commits",
    loose: "authorize, authorise",
    near: "accept, grant, allow",
    abroad: "aprobar, approuver, genehmigen, aprovar, approva, goedkeuren, zatwierdź, утвердить, 批准, 承認, 승인",
    labels: `finalize, finalise, sign contract, sign document, sign and submit, submit application, submit claim,
      transfer ownership`,
  },
  reject: {
    same: "decline, refuse, deny, turn down, disagree",
    near: "no thanks, dismiss",
    abroad:
      "rechazar, refuser, ablehnen, rejeitar, recusar, rifiuta, weigeren, odrzuć, reddet, отклонить, رفض, 拒绝, 拒否, 거부",
  },
  cancel: {
    loose: "abort, call off, never mind, back out",
    near: "discard, dismiss, abandon, void, stop, no",
    abroad: "cancelar, annuler, abbrechen, annulla, annuleren, anuluj, iptal, отмена, إلغاء, 取消, キャンセル, 취소",
  },
  close: {
    same: "dismiss",
    loose: "shut, ×, cross",
    near: "hide, cancel, exit, got it, not now, no thanks, get rid of, skip",
    labels: "x",
    abroad:
      "cerrar, fermer, schließen, fechar, chiudi, sluiten, zamknij, kapat, закрыть, إغلاق, 关闭, 關閉, 閉じる, 닫기",
  },
  search: {
    same: "find, look up, lookup, look for, search for",
    near: "query, filter, magnifier, keyword",
    abroad: `buscar, rechercher, recherche, suchen, suche, pesquisar, cerca, zoeken, szukaj, ara, найти, поиск, بحث, 搜索,
      搜尋, 查询, 検索, 검색`,
  },
  continue: {
    same: "proceed",
    loose: "carry on, go on, next step, move on",
    near: "next, resume, go ahead",
    abroad: "continuar, continuer, weiter, fortfahren, continua, doorgaan, продолжить, 继续, 続行, 계속",
  },
  pay: {
    effect: "pays",
    same: "settle, make payment",
    near: "payment, checkout, purchase, buy",
    abroad: `pagar, payer, bezahlen, paga, pagare, betalen, betaal, zapłać, öde, ödeme yap, оплатить, ادفع, 支付, 付款,
      支払う, 결제`,
    labels: `make a payment, send payment, submit payment, confirm payment, complete payment, authorize payment,
      authorise payment, approve payment, add funds, top up, charge card, place bid, confirmar pago, jetzt zahlen,
      confirmer le paiement, confirmar pagamento`,
  },
  buy: {
    effect: "pays",
    same: "make purchase",
    loose: "purchase",
    near: "order, checkout, pay",
    abroad: `comprar, acheter, commander, kaufen, bestellen, acquista, kopen, kup, kupuję, zamawiam, satın al, купить,
      заказать, اشتر, شراء, 购买, 購買, 下单, 購入, 注文する, 구매, 주문하기`,
    labels: `order now, place order, place your order, place my order, place the order, submit order, submit my order,
      confirm order, confirm my order, complete order, complete my order, finish order, complete checkout,
      complete purchase, confirm purchase, purchase now, realizar pedido, realizar el pedido, confirmar pedido,
      finalizar compra, passer la commande, valider la commande, bestellung abschicken, finalizar pedido, fazer pedido,
      compra ora, ordina ora, conferma ordine, koop nu, bestelling plaatsen, оформить заказ, 提交订单, 注文を確定`,
  },
  transfer: {
    effect: "pays",
    noun: true,
    near: "hand over, move, wire",
    abroad: "transferir, überweisen, перевести деньги, 转账, 轉帳, 送金, 송금, 이체",
    labels: `send money, send funds, transfer money, transfer funds, transfer now, send transfer, confirm transfer,
      make transfer, submit transfer, wire money, wire funds, withdraw funds`,
  },
  donate: { effect: "pays", abroad: "donar, faire un don, spenden, doar" },
  checkout: { same: "check out" },
  book: {
    effect: "commits",
    noun: true,
    same: "reserve",
    loose: "make booking, make reservation",
    near: "booking, reservation, schedule",
    abroad: "reservar, réserver, buchen, prenota, забронировать, 予約する, 예약하기",
    labels: "book now, reserve now",
  },
  download: {
    near: "export, save, get, fetch",
    abroad: "descargar, télécharger, herunterladen, baixar, scarica, скачать, 下载, ダウンロード, 다운로드",
  },
  preview: {
    abroad: `vista previa, aperçu, prévisualiser, vorschau, visualizar, anteprima, voorbeeld, podgląd, önizleme,
      предпросмотр, معاينة, 预览, プレビュー, 미리보기`,
  },
  export: { near: "download" },
  upload: { effect: "changes", loose: "attach", near: "import, browse, attachment, paperclip" },
  import: { effect: "changes", near: "upload" },
  copy: { same: "duplicate, clone", near: "fork" },
  move: { same: "relocate", near: "transfer" },
  rename: { effect: "changes", near: "edit, change, title", labels: "update, mark, schedule" },
  refresh: { same: "reload", near: "update, sync" },
  retry: { same: "try again" },
  restore: {
    effect: "commits",
    noun: true,
    loose: "recover, bring back, undelete, put back, reinstate",
    near: "undo, revert",
  },
  undo: { same: "revert, roll back", near: "restore" },
  reset: { same: "clear", near: "empty, wipe, start over, remove" },
  reply: { effect: "changes", loose: "respond, answer", near: "comment", labels: "notify, vote" },
  subscribe: { effect: "changes", near: "follow, watch, join, opt in" },
  unsubscribe: { effect: "destroys", near: "unfollow, unwatch, opt out" },
  unwatch: { same: "stop watching" },
  unfollow: { same: "stop following" },
  star: { same: "favourite, favorite, bookmark", near: "like, heart" },
  enable: { effect: "changes", same: "turn on, switch on, activate", labels: "authorize, authorise, grant" },
  disable: { effect: "changes", same: "turn off, switch off, deactivate" },
  expand: { same: "unfold", near: "more, show" },
  collapse: { same: "fold", loose: "fold up, fold away", near: "less, hide, minimize, minimise, shrink" },
  finish: { same: "complete", near: "done, end" },
  start: { same: "begin, launch", near: "run, get started, play" },
  stop: { same: "halt", near: "end, pause" },
  verify: { same: "validate", near: "confirm, check" },
  apply: { near: "redeem, go" },
  compare: { same: "diff", near: "difference" },
  increase: { same: "increment", near: "plus, more, raise" },
  decrease: { same: "decrement, reduce", near: "minus, less, lower" },
  reopen: { same: "re open" },
  refund: { effect: "commits", noun: true, labels: "issue refund" },
  ...each("withdraw deposit", { effect: "pays", noun: true }),
  ...each("revoke uninstall unpublish", { effect: "destroys" }),
  ...each("archive merge block suspend invite", { effect: "commits", noun: true }),
  ...each("assign share install renew upgrade follow join", { effect: "changes" }),
  ...each(`print unassign unarchive lock unlock unblock pin unpin downgrade mute unmute snooze forward pause resume
    connect disconnect unapprove unstar generate hide leave redo`),
};

/** Mostly nouns, so a step's matcher does not take them for verbs. At the head of a button they have an effect. */
export const NOUNS_THAT_ACT = { pays: "purchase, charge", commits: "post, trash, ban, void" };

/** Done to the wrong thing, these do harm, whether or not they can be undone. */
export const GRAVE = "delete pay buy send publish approve reject cancel refund transfer archive".split(" ");

/** The few things that tools do. A synonym from the table above has its verb's class. */
export const VERB_CLASSES = {
  read: "get fetch retrieve read view show display see check lookup look find search query list browse pull download inspect describe grab",
  create:
    "create add make new start open generate insert draft compose write build register upload book reserve schedule buy order",
  send: "send post publish share reply respond forward message notify ping tell mail email dm submit",
  change: "update edit change modify set rename patch adjust alter replace move mark fix",
  remove: "delete remove erase trash clear destroy cancel discard purge revoke wipe",
};
