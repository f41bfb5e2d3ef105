import { Cron } from "croner";

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: name })) && !/^[+-]/.test(name);
  } catch {
    return false;
  }
}

/** Tells times, and runs nothing. With no time zone it goes by the machine's. Throws for a bad pattern. */
export function cronOf(schedule: string, timezone?: string): Cron {
  return new Cron(schedule, { timezone, mode: "5-or-6-parts" });
}

/** What is wrong with a cron pattern, if anything is. */
export function scheduleFault(schedule: string): string | undefined {
  // The library would take a date for a single run.
  if (schedule.includes(":")) return "It has a time of day in place of fields.";
  try {
    return cronOf(schedule).nextRun() ? undefined : "That day never comes.";
  } catch (error) {
    return `${(error as Error).message.replace(/^CronPattern: (.)/, (_, first) => first.toUpperCase()).replace(/\.$/, "")}.`;
  }
}
