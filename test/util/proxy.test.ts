import { expect, test } from "vitest";
import { proxyFor } from "../../src/util/index.js";

test.each([
  ["", "a.test", true],
  ["*", "a.test", false],
  ["b.test, A.test", "a.test", false],
  ["a.test", "www.a.test", false],
  ["*.a.test", "a.test", false],
  [".a.test", "nota.test", true],
  ["a.test:443", "a.test", false],
  ["a.test:8443", "a.test", true],
  ["[2001:db8::1]", "2001:db8::1", false],
  ["2001:db8::1", "[2001:db8::1]", false],
])("with NO_PROXY=%j, %s goes through the proxy: %s", (NO_PROXY, host, proxied) => {
  const proxy = proxyFor({ host, port: 443, secure: true }, { HTTP_PROXY: "proxy.test:3128", NO_PROXY });
  expect(proxy?.href).toBe(proxied ? "http://proxy.test:3128/" : undefined);
});
