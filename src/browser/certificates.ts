import { X509Certificate } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readText, SurefootError } from "../util/index.js";

const PEM = /-----BEGIN CERTIFICATE-----[^-]*(-----END CERTIFICATE-----)?/g;
const LARGEST_FILE = 4 * 2 ** 20;
/** DER tags (RFC 5280, section 4.1). */
const SEQUENCE = 0x30;
const EXTENSIONS = 0xa3;
const EVERY_NAME = { permitted_cidrs: ["0.0.0.0/0", "::/0"] };

export async function readCertificates(file: string): Promise<X509Certificate[]> {
  const refuse = (problem: string, hint = "Give a PEM file, in which each starts with BEGIN CERTIFICATE."): never => {
    throw new SurefootError("invalid_setting", `trust_certificates cannot be ${file}. ${problem}`, hint);
  };
  const text = await readText(file, LARGEST_FILE, (problem) => refuse(problem));
  return (text.match(PEM) ?? refuse("It holds no certificate.")).map((pem, at) => {
    try {
      return new X509Certificate(pem);
    } catch {
      return refuse(`Its certificate number ${at + 1} is damaged.`);
    }
  });
}

/**
 * Makes a browser profile that has these certificates as further roots, so that Chromium itself still checks each
 * signature, name and date. Its switch that names keys to trust would check none of those.
 */
export function profileTrusting(certificates: X509Certificate[], folder: string): string {
  // An old authority's certificate has no extensions to say so, but a site's always has names.
  const isSite = ({ ca, subjectAltName }: X509Certificate): boolean => !ca && subjectAltName !== undefined;
  const authorities = certificates.filter((one) => !isSite(one)).map(({ raw }) => raw.toString("base64"));
  // A managed machine's own list of either kind replaces the profile's, so authorities are in both.
  const preferences = {
    ca_certificates: authorities,
    ca_certificates_with_constraints: [
      ...authorities.map((certificate) => ({ certificate, constraints: EVERY_NAME })),
      ...certificates.filter(isSite).map(rootForItself),
    ],
  };
  const profile = join(folder, "profile");
  mkdirSync(join(profile, "Default"), { recursive: true });
  writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify({ certificates: preferences }));
  return profile;
}

/**
 * Chromium takes no root whose extensions say that it is no authority, as those of many self-signed certificates do.
 * A root's own signature is never checked, so they can be left out, with the root bound to its own names instead.
 */
function rootForItself({ raw, subjectAltName = "" }: X509Certificate): object {
  const [body = raw, ...signature] = partsOf(raw);
  const bare = sequenceOf([sequenceOf(partsOf(body).filter(([tag]) => tag !== EXTENSIONS)), ...signature]);
  const named = (kind: string): string[] =>
    subjectAltName.split(", ").flatMap((name) => (name.startsWith(kind) ? name.slice(kind.length) : []));
  // An empty list would permit every name of its kind, so each has one that no site can have.
  const constraints = {
    permitted_dns_names: ["invalid", ...named("DNS:").map((name) => name.replace(/^\*\./, ""))],
    permitted_cidrs: ["0.0.0.0", ...named("IP Address:")].map((ip) => (ip.includes(":") ? `${ip}/128` : `${ip}/32`)),
  };
  return { certificate: bare.toString("base64"), constraints };
}

/** The elements of a DER sequence. */
function partsOf(der: Buffer): Buffer[] {
  const extent = (at: number): [content: number, end: number] => {
    const first = der.readUInt8(at + 1);
    const more = first > 0x80 ? first - 0x80 : 0;
    return [at + 2 + more, at + 2 + more + (more ? der.readUIntBE(at + 2, more) : first)];
  };
  const from = (at: number): Buffer[] =>
    at < der.length ? [der.subarray(at, extent(at)[1]), ...from(extent(at)[1])] : [];
  return from(extent(0)[0]);
}

function sequenceOf(parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  const size = content.length;
  const length = size < 0x80 ? [size] : size < 0x100 ? [0x81, size] : [0x82, size >> 8, size & 0xff];
  return Buffer.concat([Buffer.of(SEQUENCE, ...length), content]);
}
