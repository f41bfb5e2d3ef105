/**
 * Runs in each frame. On a running browser, requests are held through their page, so nothing may be sent from beyond
 * it: not by a shared worker or a service worker, and not as the page closes. A window that closes itself does so by
 * a timer, since a page's timers stand still while a request of its own is held.
 */
export const PAGE_LIMITS = `;{
  delete self.SharedWorker;
  delete self.fetchLater;
  delete Navigator.prototype.serviceWorker;
  let goesOn = false;
  let isClosing = false;
  self.navigation?.addEventListener("navigate", ({ destination }) => (goesOn = !destination.sameDocument));
  addEventListener("pagehide", () => (isClosing = !goesOn || self.closed), true);
  addEventListener("pageshow", () => (goesOn = isClosing = false), true);
  const unlessClosing = (owner, name, instead) => {
    owner[name] = new Proxy(owner[name], { apply: (...call) => (isClosing ? instead() : Reflect.apply(...call)) });
  };
  unlessClosing(self, "fetch", () => new Promise(() => {}));
  unlessClosing(Navigator.prototype, "sendBeacon", () => false);
  const close = self.close.bind(self);
  self.close = () => void setTimeout(() => ((isClosing = Boolean(opener)), close()), 500);
}`;
