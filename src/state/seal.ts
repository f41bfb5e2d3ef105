import * as crypto from "node:crypto";

// A fact sent to a waiting task may be a password or a code, so it crosses the disk encrypted to a key that exists
// only in the memory of the process that runs the task.

export interface Sealed {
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

export function seal(text: string, recipient: string): Sealed {
  const iv = crypto.randomBytes(12);
  const cipher = crypto.createCipheriv(CIPHER, keySharedWith(recipient), iv);
  const data = Buffer.concat([cipher.update(text), cipher.final()]).toString("base64");
  return { sender: publicKey(), iv: iv.toString("base64"), tag: cipher.getAuthTag().toString("base64"), data };
}

export function unseal({ sender, iv, tag, data }: Sealed): string {
  const decipher = crypto.createDecipheriv(CIPHER, keySharedWith(sender), bytes(iv)).setAuthTag(bytes(tag));
  return Buffer.concat([decipher.update(bytes(data)), decipher.final()]).toString();
}
