export { drive } from "./drive.js";
export { withPasswordLifted } from "./password.js";
export { planFor } from "./plan.js";
