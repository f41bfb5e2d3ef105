import type { Control } from "../../../page/index.js";
import { tidy } from "../dom.js";
import { isChipList, standsFor, unseenBoxIn } from "../widgets/frame.js";
import { ariaName } from "./names.js";
import { isField } from "./roles.js";
import { type DomNode, findAbove, findWithin, perNode, type Tree, textOf } from "./tree.js";

/** The parts around a combobox's own box (https://www.w3.org/WAI/ARIA/apg/patterns/combobox/): its face, its arrow and its chips. */

const FACE_LEVELS = 3;
const CHIP_LEVELS = 3;

/** A select may keep its ARIA and its label on a box that is not drawn, and take the pointer on the face around it. */
function giveRoleToFace(input: Element, { byElement }: Tree): void {
  const own = byElement.get(input);
  if (own && !own.hiddenBy) return;
  let at = input.parentElement;
  for (let level = 0; at && level < FACE_LEVELS; level++, at = at.parentElement) {
    const face = byElement.get(at);
    if (!face || face.hiddenBy) continue;
    const isPressable = face.role === "button" || face.role === "item" || face.role === "select" || face.pointer;
    if (!isPressable || findWithin(face, (inner) => inner !== own && isField(inner))) return;
    face.role = "select";
    if (own) own.role = undefined;
    standsFor(at, input);
    return;
  }
}

/** For the cross at a chip's end, that chip's words. */
const crosses = new WeakMap<Element, string>();

/** Chips that are marked as a list's options are not on offer. All that can be done with one is to take it away. */
function demoteChip(chip: DomNode): void {
  chip.role = undefined;
  const picture = [...chip.element.querySelectorAll("svg, i, button")].at(-1);
  const cross = findWithin(
    chip,
    (inner) => !textOf(inner) && !inner.hiddenBy && inner.element.contains(picture ?? null),
  );
  if (!cross || !textOf(chip)) return;
  const { left, width } = chip.element.getBoundingClientRect();
  if (cross.element.getBoundingClientRect().left < left + width / 2) return;
  if (!findWithin(cross, ({ role }) => role !== undefined)) cross.role = "button";
  crosses.set(cross.element, textOf(chip));
}

const holdsChips = perNode(({ element }) => isChipList(element));

export function assignComboboxRoles(tree: Tree): void {
  for (const input of document.querySelectorAll("input[role=combobox]")) giveRoleToFace(input, tree);
  for (const node of tree.nodes) {
    const list = node.role === "option" && findAbove(node, ({ ariaRole }) => ariaRole === "listbox", CHIP_LEVELS);
    if (list && holdsChips(list)) demoteChip(node);
  }
}

/** A wordless button that opens the list of the box before it, and goes by that box's name, is only a part of it. */
function isOwnArrow(node: DomNode, arrow: Control, box: Control | undefined): boolean {
  if (arrow.role !== "button" || arrow.expanded === undefined || !box?.lists || textOf(node)) return false;
  const [left, top, width, height] = box.box;
  const isAgainst = arrow.box[0] - left - width < height && Math.abs(arrow.box[1] - top) < height;
  return isAgainst && box.label !== "" && arrow.label.toLowerCase().includes(box.label.toLowerCase());
}

export function describeComboboxes(controls: Map<DomNode, Control>): void {
  let box: Control | undefined;
  for (const [node, control] of controls) {
    const chip = crosses.get(node.element);
    const input = control.role === "select" ? unseenBoxIn(node.element) : undefined;
    if (chip && control.guessed) Object.assign(control, { label: `Remove ${chip}`, guessed: undefined });
    if (input) {
      const spoken = tidy(input.labels?.[0]?.textContent) ? "" : ariaName(input);
      if (spoken) Object.assign(control, { label: spoken, guessed: undefined });
      if (input.ariaExpanded) control.expanded = input.ariaExpanded === "true";
      if (input.disabled) control.disabled = true;
    }
    if (isOwnArrow(node, control, box)) controls.delete(node);
    if (control.role === "textbox") box = control;
  }
}
