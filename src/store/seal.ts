import * as crypto from "node:crypto";
import { decrypt, encrypt } from "./cipher.js";
import type { Message } from "./contracts.js";

// A fact or a key that is sent to a waiting task may be a password or a code, so it crosses the disk or Redis
// encrypted to a key that exists only in the memory of the process that runs the task.

export type Letter = { kind: "cancel" } | { kind: "watch" } | { kind: "sealed"; sender: string; message: string };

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
  if (message.kind === "cancel" || message.kind === "watch") return message;
  const sealed = encrypt(keySharedWith(recipient), Buffer.from(JSON.stringify(message)));
  return { kind: "sealed", sender: publicKey(), message: sealed };
}

export function messageIn(letter: Letter): Message {
  return letter.kind === "sealed"
    ? JSON.parse(decrypt(keySharedWith(letter.sender), letter.message).toString())
    : letter;
}
