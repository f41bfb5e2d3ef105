import type { ContentfulStatusCode } from "hono/utils/http-status";

/** Each HTTP status with its meaning, and the error codes that are answered with it. */
export const REFUSALS = {
  400: {
    about: "The request is not valid",
    codes: ["invalid_json", "too_deep", "invalid_request", "invalid_task", "invalid_site", "invalid_rows"],
  },
  401: { about: "The key is missing or wrong", codes: ["unauthorized"] },
  403: { about: "This key, caller or origin may not do that", codes: ["wrong_key", "cross_site", "not_allowed"] },
  404: {
    about: "There is no such thing",
    codes: ["not_found", "unknown_task", "unknown_saved_task", "unknown_batch", "unknown_token"],
  },
  405: { about: "The route takes another method", codes: ["wrong_method"] },
  409: {
    about: "The task or token is not in a state to take that",
    codes: ["task_ended", "not_waiting", "token_spent", "token_void", "not_harmless"],
  },
  410: { about: "The token has expired", codes: ["token_expired"] },
  413: { about: "The body is over the limit", codes: ["too_large"] },
  422: { about: "The Idempotency-Key was used for another request", codes: ["idempotency_conflict"] },
  429: { about: "The queue is full. See Retry-After", codes: ["queue_full"] },
  503: {
    about: "The service is shutting down, or cannot use its disk or Redis",
    codes: ["shutting_down", "state_unavailable", "memory_unavailable"],
  },
};
export type RefusalStatus = keyof typeof REFUSALS;

export function statusFor(code: string): ContentfulStatusCode {
  const [status = 500] = Object.entries(REFUSALS).find(([, { codes }]) => codes.includes(code)) ?? [];
  return Number(status) as ContentfulStatusCode;
}
