/** The names with a number after each that repeats: "Amount", "Amount 2". */
export function numbered(names: string[]): string[] {
  const taken = new Set(names);
  return names.map((name, at) => {
    if (names.indexOf(name) === at) return name;
    let count = 2;
    while (taken.has(`${name} ${count}`)) count++;
    taken.add(`${name} ${count}`);
    return `${name} ${count}`;
  });
}
