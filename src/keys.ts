import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "./settings/index.js";
import { claimFile, SurefootError } from "./util/index.js";

type KeyName = "api_key" | "approver_key" | "webhook_secret" | "queue_key";

/** The key that the settings give, or else one that is made once and kept in a private file of that name. */
export function keyFor(settings: Settings, name: KeyName): string {
  const given = settings[name]?.trim();
  if (given) return given;
  const path = join(settings.home, name);
  if (!existsSync(path)) claimFile(path, `sf1_${randomBytes(32).toString("base64url")}\n`);
  const kept = readFileSync(path, "utf8").trim();
  if (kept) return kept;
  throw new SurefootError("invalid_setting", `${path} is empty.`, "Delete it, and Surefoot makes a new key.");
}
