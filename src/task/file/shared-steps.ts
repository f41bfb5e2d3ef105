import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { nearest, splitName, templateNames } from "../../language/index.js";
import { isSecretFact, type SecretSource } from "../../secrets/index.js";
import { quoted, readTextSync } from "../../util/index.js";
import { renamed } from "../renaming.js";
import { allSteps, everyStep, openingNames, savedNames, stepNames } from "../script.js";
import type { Renaming, Step } from "../step.js";
import type { Task } from "../task.js";
import { type Declarations, declarationsOf } from "./declarations.js";
import type { Include, Use } from "./read-steps.js";
import { sharedOutline } from "./schema.js";
import { tidy } from "./tidy.js";
import { validate } from "./validate.js";
import { childOf, refuse, TASK_LIMITS, type Written } from "./written.js";
import { writtenFromText } from "./yaml.js";

interface SharedFile extends Declarations {
  steps: Written | undefined;
}

/** A value that belongs to one `use`. It has a stand-in name until all the task's names are known. */
interface OwnValue {
  name: string;
  value: string | SecretSource;
}

const usedNames = (steps: Step[]): string[] => steps.flatMap(stepNames).map((name) => splitName(name)[0]);

/** Puts the steps of other files in place of one task's `use` steps. */
export class SharedSteps {
  readonly #files = new Map<string, SharedFile>();
  readonly #values = new Map<string, OwnValue>();
  readonly #inputs = new Set<string>();
  /** The names that are given to a used file's secrets. */
  readonly #forSecrets: { names: string[]; where: string }[] = [];

  /** For the steps that are written in the last of `chain`, each of which uses the next. */
  within(chain: string[]): Include {
    return (use, readList) => {
      const file = isAbsolute(use.file) ? use.file : join(dirname(chain.at(-1) ?? ""), use.file);
      const shared = this.#read(file, use.where);
      const start = chain.findIndex((outer) => realPathOf(outer) === realPathOf(file));
      if (start >= 0) {
        const cycle = [...chain.slice(start), file].map((one) => basename(one)).join(" uses ");
        refuse(use.where, `These files use each other without end: ${cycle}.`, "Remove one use.");
      }
      const before = this.#forSecrets.length;
      const steps = readList(shared.steps, this.within([...chain, file]));
      const renaming = this.#renamingFor(use, shared, allSteps(steps));
      for (const inner of this.#forSecrets.slice(before))
        inner.names = inner.names.flatMap((name) => templateNames(renaming[name] ?? `\${${name}}`));
      // One that is named as a password is masked by its field, whatever gives it.
      for (const name of Object.keys(shared.secrets).filter((one) => !isSecretFact(one)))
        this.#forSecrets.push({ names: templateNames(use.given[name] ?? ""), where: use.where });
      return steps.map((step) => renamed(step, renaming, resolve(file)));
    };
  }

  /** The task with what its used files declare. A value keeps its name unless the task means something else by it. */
  declaredIn(given: Task): Task {
    if (this.#files.size === 0) return given;
    const task = { ...given, facts: { ...given.facts }, secrets: { ...given.secrets } };
    const steps = everyStep(task);
    const [used, saved] = [new Set([...openingNames(task), ...usedNames(steps)]), new Set(steps.flatMap(savedNames))];
    const declared = (name: string): unknown =>
      Object.entries({ ...task.facts, ...task.secrets }).find(([one]) => one === name)?.[1];
    const [renaming, fixed]: [Renaming, string[]] = [{}, []];
    for (const [standIn, { name: wanted, value }] of this.#values) {
      const isFree = (name: string): boolean => declared(name) === undefined && !used.has(name) && !saved.has(name);
      const isSame = (name: string): boolean => fixed.includes(name) && isDeepStrictEqual(declared(name), value);
      let name = wanted;
      for (let count = 2; !isFree(name) && !isSame(name); count++) name = `${wanted}_${count}`;
      if (isFree(name)) fixed.push(name);
      if (typeof value === "string") task.facts[name] = value;
      else task.secrets[name] = value;
      renaming[standIn] = `\${${name}}`;
    }
    for (const name of this.#inputs)
      if (used.has(name) && !saved.has(name) && declared(name) === undefined) task.facts[name] = null;
    const named = (list: Step[]): Step[] => list.map((step) => renamed(step, renaming));
    return {
      ...task,
      ...(task.setup && { setup: named(task.setup) }),
      steps: named(task.steps),
      allow: [...new Set([...task.allow, ...[...this.#files.values()].flatMap(({ allow }) => allow)])],
      fixed,
      uses: [...this.#files.keys()],
    };
  }

  checkSecretsStaySecret({ secrets }: Task): void {
    const isSecret = (name: string): boolean =>
      Object.hasOwn(secrets, name) || typeof this.#values.get(name)?.value === "object" || isSecretFact(name);
    for (const { names, where } of this.#forSecrets) {
      if (!names.every(isSecret))
        refuse(
          where,
          "A plain fact is given for a secret, and would be shown.",
          "Declare it under secrets. A column can still supply it.",
        );
    }
  }

  #read(file: string, where: string): SharedFile {
    const known = this.#files.get(resolve(file));
    if (known) return known;
    const text = readTextSync(file, TASK_LIMITS.bytes, (problem, hint) =>
      refuse(where, `${file} cannot be used. ${problem}`, hint),
    );
    const root = tidy(writtenFromText(text, file));
    const shared = { ...declarationsOf(validate(sharedOutline, root, ""), root, file), steps: childOf(root, "steps") };
    this.#files.set(resolve(file), shared);
    return shared;
  }

  #renamingFor({ file, given, where }: Use, { facts, secrets }: SharedFile, steps: Step[]): Renaming {
    const saved = steps.flatMap(savedNames);
    const known = [...new Set([...Object.keys({ ...facts, ...secrets }), ...usedNames(steps)])];
    const takes = known.filter((name) => !saved.includes(name) && !this.#values.has(name));
    const used = new Set(usedNames(steps));
    const standInFor = (own: OwnValue): string => {
      const standIn = `${own.name}=${this.#values.size}`;
      if (used.has(own.name)) this.#values.set(standIn, own);
      return `\${${standIn}}`;
    };
    const renaming: Renaming = {};
    for (const [name, value] of Object.entries({ ...facts, ...secrets })) {
      if (Object.hasOwn(given, name) || saved.includes(name)) continue;
      if (value === null) this.#inputs.add(name);
      else renaming[name] = standInFor({ name, value });
    }
    for (const [name, text] of Object.entries(given)) {
      if (!takes.includes(name)) {
        const likely = nearest(name, takes);
        const hint = likely ? `Did you mean ${likely}?` : `It takes: ${takes.join(", ") || "nothing"}.`;
        refuse(where, `${file} takes no fact called ${quoted(name)}.`, hint);
      }
      // Spliced into a sentence, a plain value would be read as words. As a fact it stays one exact name.
      const value = text && (Object.hasOwn(secrets, name) || isSecretFact(name, text)) ? { value: text } : text;
      renaming[name] = text.includes("${") ? text : standInFor({ name, value });
    }
    return renaming;
  }
}

function realPathOf(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    // A task that was given as text may name a file that does not exist.
    return resolve(file);
  }
}
