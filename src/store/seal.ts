import * as crypto from "node:crypto";
import type { Message } from "./contracts.js";

const CIPHER = "aes-256-gcm";
const IV_BYTES = 12;
const TAG_BYTES = 16;

/** Gives base64. `label` binds the result to its place, so that it cannot be opened as something else. */
export function encrypt(key: Buffer, content: Buffer, label = ""): string {
  const iv = crypto.randomBytes(IV_BYTES);
  const cipher = crypto.createCipheriv(CIPHER, key, iv).setAAD(Buffer.from(label));
  return Buffer.concat([iv, cipher.update(content), cipher.final(), cipher.getAuthTag()]).toString("base64");
}

/** Throws for what was encrypted with another key or label, or has been altered. */
export function decrypt(key: Buffer, encrypted: string, label = ""): Buffer {
  const bytes = Buffer.from(encrypted, "base64");
  const decipher = crypto.createDecipheriv(CIPHER, key, bytes.subarray(0, IV_BYTES), { authTagLength: TAG_BYTES });
  decipher.setAAD(Buffer.from(label)).setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]);
}

// A fact sent to a waiting task may be a password or a code, so it crosses the disk or Redis encrypted to a key that exists
// only in the memory of the process that runs the task.

export type Letter = { kind: "cancel" } | { kind: "continue"; sender: string; facts: string };

let pair: crypto.KeyPairKeyObjectResult | undefined;

function ownPair(): crypto.KeyPairKeyObjectResult {
  pair ??= crypto.generateKeyPairSync("x25519");
  return pair;
}

function keySharedWith(other: string): Buffer {
  const publicKey = crypto.createPublicKey({ key: Buffer.from(other, "base64"), type: "spki", format: "der" });
  const secret = crypto.diffieHellman({ privateKey: ownPair().privateKey, publicKey });
  return crypto.createHash("sha256").update(secret).digest();
}

export function publicKey(): string {
  return ownPair().publicKey.export({ type: "spki", format: "der" }).toString("base64");
}

export function letterOf(message: Message, recipient: string): Letter {
  if (message.kind === "cancel") return message;
  const facts = encrypt(keySharedWith(recipient), Buffer.from(JSON.stringify(message.facts)));
  return { kind: "continue", sender: publicKey(), facts };
}

export function messageIn(letter: Letter): Message {
  if (letter.kind === "cancel") return letter;
  return { kind: "continue", facts: JSON.parse(decrypt(keySharedWith(letter.sender), letter.facts).toString()) };
}
