import type { CDPSession, Page } from "playwright";
import { AGENT_KEY } from "./page/protocol.js";

interface DomNode {
  backendNodeId: number;
  shadowRootType?: string;
  children?: DomNode[];
  shadowRoots?: DomNode[];
  contentDocument?: DomNode;
}

const ADOPT = `function () { return this.ownerDocument.defaultView[Symbol.for("${AGENT_KEY}")]?.methods.adoptRoot(this); }`;

function closedRootsIn(top: DomNode): DomNode[] {
  const nodes = [top];
  for (const node of nodes) {
    for (const inner of [node.children, node.shadowRoots, node.contentDocument].flat()) if (inner) nodes.push(inner);
  }
  return nodes.filter(({ shadowRootType }) => shadowRootType === "closed");
}

async function adopt(cdp: CDPSession, { backendNodeId }: DomNode): Promise<boolean> {
  const { objectId } = (await cdp.send("DOM.resolveNode", { backendNodeId })).object;
  return (await cdp.send("Runtime.callFunctionOn", { objectId, functionDeclaration: ADOPT })).result.value === true;
}

/**
 * Shows the page script the closed shadow roots that the HTML parser made, which no hook sees being attached.
 * They stay closed to the page. It reads the whole DOM, so it is done only when something cannot be found.
 */
export async function findClosedRoots(page: Page): Promise<boolean> {
  const cdp = await page.context().newCDPSession(page);
  try {
    const { root } = await cdp.send("DOM.getDocument", { depth: -1, pierce: true });
    return (await Promise.all(closedRootsIn(root).map((node) => adopt(cdp, node)))).includes(true);
  } finally {
    await cdp.detach();
  }
}
