import { expect, onTestFinished, test } from "vitest";
import { example } from "../support/manual.js";
import { startBrowser } from "../support/running-browser.js";
import { openSurefoot, testSite } from "../support/surefoot.js";

const CREDENTIALS = `Basic ${btoa("clerk:p@ss")}`;
const TASK = { url: "http://intranet.example/", steps: ["delete order", { verify: { text: "Order deleted" } }] };

/** Only this proxy knows the site, which it plays itself. */
async function testProxy() {
  const behind = (html: string) => (request, response) =>
    request.headers["proxy-authorization"] === CREDENTIALS
      ? html
      : void response.writeHead(407, { "proxy-authenticate": 'Basic realm="Office"' }).end();
  const proxy = await testSite({
    "/": behind('<form method="post" action="/delete"><button>Delete order</button></form>'),
    "POST /delete": behind("Order deleted"),
  });
  return {
    proxy,
    address: (password: string) => `http://clerk:${encodeURIComponent(password)}@127.0.0.1:${proxy.port}`,
  };
}

test.each(["its own browser", "a running one"])(
  "pages go through browser_proxy with its password, in %s",
  async (which) => {
    const { proxy } = await testProxy();
    const browser = which === "a running one" ? await startBrowser() : undefined;
    if (browser) onTestFinished(browser.close);
    const surefoot = await openSurefoot({
      browser_proxy: example("browser_proxy:").replace("proxy.example.com:3128", `127.0.0.1:${proxy.port}`),
      browser_endpoint: browser?.endpoint,
    });
    expect((await surefoot.run(TASK, { approveAll: true })).status).toBe("done");
    expect(proxy.at("/delete").map(({ headers }) => headers.host)).toEqual(["intranet.example"]);
  },
);

test("a wrong password, and a proxy that is down, are named", async () => {
  const { proxy, address } = await testProxy();
  const surefoot = await openSurefoot({ browser_proxy: address("hunter22") });
  const refused = await surefoot.run(TASK);
  expect(refused.error?.message).toContain("The proxy refused the user name and password");
  expect(JSON.stringify(refused)).not.toContain("hunter22");
  proxy.close();
  expect((await surefoot.run(TASK)).error?.hint).toContain("browser_proxy");
});
