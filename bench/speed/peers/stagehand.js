export { Stagehand } from "@browserbasehq/stagehand";
