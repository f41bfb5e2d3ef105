import { type LaunchOptions, launch } from "../launch.js";
import { RemoteWindow } from "../live/remote-window.js";
import { Recorder } from "./recorder.js";
import { Toolbar } from "./toolbar.js";

export type { Moment } from "./moment.js";

export interface RecordingWindows {
  recorder: Recorder;
  toolbar: Pick<Toolbar, "show" | "onPress">;
  /** In place of both windows, where they cannot be shown. */
  remote?: RemoteWindow;
}

/** Lends a browser of its own, with a recorded window and its toolbar. */
export async function withRecordingWindows<Result>(
  url: string,
  options: LaunchOptions & { storage?: object; downloads: string; isRemote?: boolean },
  use: (windows: RecordingWindows) => Promise<Result>,
): Promise<Result> {
  const { browser } = await launch(options);
  try {
    if (options.isRemote) {
      const recorder = await Recorder.open(browser, url, options);
      const remote = new RemoteWindow(recorder.context);
      return await use({ recorder, toolbar: remote, remote });
    }
    // The toolbar comes first, so that on a small screen it lies behind the page and not over it.
    const toolbar = await Toolbar.open(browser);
    return await use({ toolbar, recorder: await Recorder.open(browser, url, options) });
  } finally {
    await browser.close();
  }
}
