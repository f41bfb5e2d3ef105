import * as crypto from "node:crypto";
import type { Message } from "./state.js";

// A fact sent to a waiting task may be a password or a code, so it crosses the disk or Redis encrypted to a key that exists
// only in the memory of the process that runs the task.

export type Letter = { kind: "cancel" } | { kind: "continue"; facts: Sealed };

interface Sealed {
  sender: string;
  iv: string;
  tag: string;
  data: string;
}

const CIPHER = "aes-256-gcm";
let pair: crypto.KeyPairKeyObjectResult | undefined;

function ownPair(): crypto.KeyPairKeyObjectResult {
  pair ??= crypto.generateKeyPairSync("x25519");
  return pair;
}

function bytes(base64: string): Buffer {
  return Buffer.from(base64, "base64");
}

function keySharedWith(other: string): Buffer {
  const publicKey = crypto.createPublicKey({ key: bytes(other), type: "spki", format: "der" });
  const secret = crypto.diffieHellman({ privateKey: ownPair().privateKey, publicKey });
  return crypto.createHash("sha256").update(secret).digest();
}

export function publicKey(): string {
  return ownPair().publicKey.export({ type: "spki", format: "der" }).toString("base64");
}

export function letterOf(message: Message, recipient: string): Letter {
  return message.kind === "cancel" ? message : { ...message, facts: seal(JSON.stringify(message.facts), recipient) };
}

export function messageIn(letter: Letter): Message {
  return letter.kind === "cancel" ? letter : { ...letter, facts: JSON.parse(unseal(letter.facts)) };
}

function seal(text: string, recipient: string): Sealed {
  const iv = crypto.randomBytes(12);
  const cipher = crypto.createCipheriv(CIPHER, keySharedWith(recipient), iv);
  const data = Buffer.concat([cipher.update(text), cipher.final()]).toString("base64");
  return { sender: publicKey(), iv: iv.toString("base64"), tag: cipher.getAuthTag().toString("base64"), data };
}

function unseal({ sender, iv, tag, data }: Sealed): string {
  const decipher = crypto.createDecipheriv(CIPHER, keySharedWith(sender), bytes(iv)).setAuthTag(bytes(tag));
  return Buffer.concat([decipher.update(bytes(data)), decipher.final()]).toString();
}
