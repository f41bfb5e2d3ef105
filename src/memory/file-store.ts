import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { JSONFileSync, TextFileSync } from "lowdb/node";
import pLimit from "p-limit";
import * as z from "zod";
import { messageOf, PRIVATE_FOLDER, SurefootError } from "../util/index.js";
import { fingerprint } from "./fingerprint.js";
import type { SiteFile } from "./format.js";
import type { Change, SiteStore } from "./memory.js";
import {
  asidePath,
  bearsOurMark,
  type Found,
  isSetAside,
  pathsOf,
  readSiteFile,
  siteBehind,
  siteNamedBy,
  textOf,
} from "./site-files.js";

/** A lock is held for milliseconds. One left by a killed process is taken over once it is stale. */
const LOCK = { stale: 5_000, retries: { retries: 600, minTimeout: 5, maxTimeout: 40, randomize: true } };
const FORGOTTEN_KEPT = 500;

/** Counts each forgetting, so that a run can tell whether one came after it began. It names no site. */
const ledgerSchema = z.object({
  version: z.literal(1),
  count: z.int(),
  /** The count at which every site was last forgotten. */
  all: z.int(),
  forgotten: z.array(z.tuple([z.string(), z.int()])),
  swept: z.string(),
});
type Ledger = z.infer<typeof ledgerSchema>;

function contentOf(found: Found): SiteFile | undefined {
  return found.kind === "site" ? found.file : undefined;
}

/** Site memory as one lowdb file a site. lowdb writes by rename, so readers need no lock; writers share one. */
export class FileSiteStore implements SiteStore {
  readonly #folder: string;
  readonly #ledger: JSONFileSync<unknown>;
  readonly #onNotice: (text: string) => void;
  /** A file is read several times in a run, and one word about it is enough. */
  readonly #told = new Set<string>();
  readonly #inTurn = pLimit(1);

  constructor(folder: string, onNotice: (text: string) => void = console.error) {
    this.#folder = folder;
    this.#onNotice = onNotice;
    this.#ledger = new JSONFileSync(join(folder, ".surefoot-ledger"));
  }

  async read(site: string): Promise<SiteFile | undefined> {
    const found = readSiteFile(this.#folder, site);
    const { file } = pathsOf(this.#folder, site);
    if (found.kind === "newer") {
      this.#tellOnce(
        `${file} is from a newer Surefoot, so it is neither used nor changed. Upgrade, or forget the site.`,
      );
    } else if (found.kind === "damaged" && found.familiar) {
      this.#tellOnce(
        `${file} is not used, because ${found.why}. Mend it, or it is set aside when the site is next learned.`,
      );
    }
    return contentOf(found);
  }

  async sites(): Promise<string[]> {
    return this.#names()
      .flatMap((name) => siteNamedBy(name) ?? [])
      .sort();
  }

  async stamp(): Promise<number> {
    return this.#readLedger().count;
  }

  async update(site: string, change: Change, since?: number): Promise<void> {
    // A repeat run usually changes nothing, and then takes no lock.
    const before = await this.read(site);
    const after = change(before);
    if (after === before || (before && after && textOf(before) === textOf(after))) return;

    await this.#locked(() => {
      if (since !== undefined && this.#forgottenAt(site) > since) return;
      const found = readSiteFile(this.#folder, site);
      const { kind } = found;
      if (kind === "newer") return;
      const file = change(contentOf(found));
      if (file) {
        if (kind === "damaged" || kind === "foreign") {
          const path = this.#setAside(site, kind);
          this.#onNotice(`The file for ${site} could not be read as site memory, so it is kept as ${path}.`);
        }
        new TextFileSync(pathsOf(this.#folder, site).file).write(textOf(file));
      } else if (kind === "site") for (const path of this.#ownFiles(site)) rmSync(path, { force: true });
    });
  }

  forget(site: string): Promise<boolean> {
    return this.#locked(() => {
      const ledger = this.#readLedger();
      const count = ledger.count + 1;
      const forgotten: Ledger["forgotten"] = [...ledger.forgotten, [fingerprint(site), count]];
      // What drops off the list counts as a forgetting of every site, which at worst costs a very old run its update.
      const dropped = forgotten.length > FORGOTTEN_KEPT ? forgotten.shift() : undefined;
      this.#ledger.write({ ...ledger, count, forgotten, all: dropped?.[1] ?? ledger.all });
      // The user has named the site, so a file of that name goes even when it is too damaged to bear our mark.
      if (readSiteFile(this.#folder, site).kind === "damaged") this.#setAside(site, "damaged");
      return this.#erase(site, this.#names());
    });
  }

  forgetAll(): Promise<string[]> {
    return this.#locked(() => {
      const ledger = this.#readLedger();
      this.#ledger.write({ ...ledger, count: ledger.count + 1, all: ledger.count + 1, forgotten: [] });
      const names = this.#names();
      const sites = new Set(names.flatMap((name) => siteBehind(name) ?? []));
      const setAside = names.filter(isSetAside);
      return [...sites].filter((site) => this.#erase(site, setAside)).sort();
    });
  }

  async claimSweep(now: Date): Promise<boolean> {
    const today = now.toISOString().slice(0, 10);
    if (this.#readLedger().swept === today || (await this.sites()).length === 0) return false;
    return this.#locked(() => {
      const ledger = this.#readLedger();
      this.#ledger.write({ ...ledger, swept: today });
      return ledger.swept !== today;
    });
  }

  #names(): string[] {
    return existsSync(this.#folder) ? readdirSync(this.#folder) : [];
  }

  #tellOnce(text: string): void {
    if (!this.#told.has(text)) this.#onNotice(text);
    this.#told.add(text);
  }

  #setAside(site: string, kind: "damaged" | "foreign"): string {
    const { file } = pathsOf(this.#folder, site);
    const path = asidePath(file, kind);
    renameSync(file, path);
    return path;
  }

  /** The site's file and draft, where they are Surefoot's own. The folder may hold other people's files. */
  #ownFiles(site: string): string[] {
    const { file, draft } = pathsOf(this.#folder, site);
    const { kind } = readSiteFile(this.#folder, site);
    return kind === "site" || kind === "newer"
      ? [file, ...[draft].filter(bearsOurMark)]
      : [file, draft].filter(bearsOurMark);
  }

  /** Removes every trace of a site, among the folder's `names`. Only forgetting removes a copy that was set aside. */
  #erase(site: string, names: string[]): boolean {
    const setAside = names.filter((name) => isSetAside(name) && siteBehind(name) === site);
    const paths = [...this.#ownFiles(site), ...setAside.map((name) => join(this.#folder, name))];
    for (const path of paths) rmSync(path, { force: true });
    return paths.length > 0;
  }

  #readLedger(): Ledger {
    try {
      return ledgerSchema.parse(this.#ledger.read());
    } catch {
      return { version: 1, count: 0, all: 0, forgotten: [], swept: "" };
    }
  }

  #forgottenAt(site: string): number {
    const { all, forgotten } = this.#readLedger();
    return forgotten.findLast(([print]) => print === fingerprint(site))?.[1] ?? all;
  }

  #locked<Result>(work: () => Result): Promise<Result> {
    return this.#inTurn(async () => {
      try {
        mkdirSync(this.#folder, { recursive: true, mode: PRIVATE_FOLDER });
        const { default: lockfile } = await import("proper-lockfile");
        const lockfilePath = join(this.#folder, ".surefoot-lock");
        const release = await lockfile.lock(this.#folder, { ...LOCK, lockfilePath, onCompromised: () => {} });
        try {
          return work();
        } finally {
          await release();
        }
      } catch (error) {
        throw new SurefootError(
          "memory_unavailable",
          `Cannot write site memory in ${this.#folder}: ${messageOf(error)}`,
          "Check that the disk has room and that sites_dir is a folder that you can write to.",
        );
      }
    });
  }
}
