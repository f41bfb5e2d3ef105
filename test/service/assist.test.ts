import { expect, test } from "vitest";
import { DESK, numberOf } from "../assist/support.js";
import { sharedService } from "./support.js";

const service = sharedService({ routes: DESK, settings: { step_timeout_seconds: 3 } });
const stuck = (...steps: string[]) => ({ url: service.site.url, steps });

test("a stuck step fails unless the caller asks, and its picture is for the API key alone", async () => {
  const { id, status, error } = await service.run(stuck("open the zorble"));
  expect([status, error.url]).toEqual(["failed", `${service.site.url}/`]);
  const picture = await service.api(`GET /v1/tasks/${id}/screenshot`);
  expect([picture.status, picture.headers.get("content-type")]).toEqual([200, "image/jpeg"]);
  expect((await service.call("", `GET /v1/tasks/${id}/screenshot`)).status).toBe(401);
});

test("the picture of the operator's own run is not a caller's to see", async () => {
  const { id, error } = await service.surefoot.run(stuck("open the zorble"));
  expect(error.screenshot).toBeDefined();
  expect((await service.api(`GET /v1/tasks/${id}/screenshot`)).status).toBe(404);
});

test("a caller's pick goes on with the run, and is no approval", async () => {
  const { id, status, needs } = await service.run({ ...stuck("open Staff", "zorble Bo Tarn"), assist: true });
  expect(status).toBe("needs_human");
  const answer = (body: object) => service.api(`POST /v1/tasks/${id}/continue`, body);
  for (const wrong of [{ pick: 99 }, { pick: 1, skip: true }, { steps: [] }])
    expect((await answer(wrong)).status, JSON.stringify(wrong)).toBe(400);
  expect((await answer({ pick: numberOf(needs, "Archive", "Bo Tarn") })).status).toBe(200);
  const { pending } = await service.settled(id);
  expect((await answer({ retry: true })).status).toBe(409);
  expect(service.site.at("/archive")).toEqual([]);
  await service.approver("POST /v1/approvals/confirm", { token: pending.token, approve: true });
  expect((await service.settled(id)).status).toBe("done");
  expect(service.site.at("/archive").map(({ form }) => form.who)).toEqual(["Bo Tarn"]);
});
