import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { freePort } from "../../bench/apps/instance.js";
import { PATIENCE } from "../service/support.js";
import { scratchFolder } from "../support/files.js";

/** Debian keeps it outside an ordinary user's path. */
const NGINX = ["nginx", "/usr/sbin/nginx"].find((path) => !spawnSync(path, ["-v"]).error);

/** Whether to skip. */
export function lacksNginx() {
  if (!NGINX)
    process.stderr.write("Skipping the test behind a reverse proxy: nginx is not installed. .ci/run installs it.\n");
  return !NGINX;
}

/** nginx with its defaults, on loopback, sharing requests under a path among the servers. Gives the address. */
export async function httpsProxyTo(servers: string[]) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const certificate =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -subj /CN=inbox";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "pipe" });
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${scratch.join(" ")}
      upstream surefoot { ${servers.map((url) => `server ${new URL(url).host};`).join(" ")} }
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location /surefoot/ { proxy_pass http://surefoot/; }
      }
    }`,
  );
  const nginx = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  onTestFinished(() => void nginx.kill("SIGKILL"));
  await vi.waitFor(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect").finally(() => socket.destroy());
  }, PATIENCE);
  return `https://127.0.0.1:${port}/surefoot`;
}
