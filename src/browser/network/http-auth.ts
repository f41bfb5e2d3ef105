import { SurefootError } from "../../util/index.js";

export interface Credentials {
  username: string;
  password: string;
}

/** The parts of the browser's question that are used here. */
export interface AuthRequired {
  requestId: string;
  frameId: string;
  resourceType: string;
  request: { method: string };
  authChallenge: { source?: "Server" | "Proxy"; origin: string; scheme: string; realm: string };
}

export interface HttpAuthOptions {
  /** The task's credentials, or the reason why this origin may not have them. */
  credentialsFor?(origin: string): Credentials | SurefootError;
}

function proxyAnswer(credentials: Credentials | undefined, isRepeated: boolean): Credentials | SurefootError {
  if (credentials && !isRepeated) return credentials;
  return new SurefootError(
    "http_auth_failed",
    credentials
      ? "The proxy refused the user name and password in browser_proxy."
      : "The proxy asks for a user name and password.",
    "Write browser_proxy as http://NAME:PASSWORD@host:port, with signs in the password percent-encoded.",
  );
}

/** Answers one task's Basic and Digest challenges (RFC 9110, section 11). */
export class HttpAuth {
  /** Why the last challenge went unanswered. A script's request just gets its 401, which the page may expect. */
  refusal: SurefootError | undefined;
  readonly #options: HttpAuthOptions;
  readonly #answered = new Set<string>();
  /** A wrong password is not tried again, since that could lock the account. */
  readonly #refusedIn = new Set<string>();

  constructor(options: HttpAuthOptions) {
    this.#options = options;
  }

  get hasCredentials(): boolean {
    return this.#options.credentialsFor !== undefined;
  }

  answer(challenge: AuthRequired, forProxy?: Credentials): Credentials | SurefootError {
    const {
      requestId,
      authChallenge: { source = "Server" },
    } = challenge;
    // One request may be challenged by the proxy, and then by the site.
    const isRepeated = this.#answered.has(`${source} ${requestId}`);
    const answer = source === "Proxy" ? proxyAnswer(forProxy, isRepeated) : this.#choose(challenge, isRepeated);
    if (answer instanceof SurefootError) this.refusal = answer;
    else this.#answered.add(`${source} ${requestId}`);
    return answer;
  }

  #choose(
    { authChallenge: { origin, scheme, realm } }: AuthRequired,
    isRepeated: boolean,
  ): Credentials | SurefootError {
    const refuse = (what: string, hint?: string): SurefootError =>
      new SurefootError("http_auth_failed", `${origin} ${what}.`, hint);
    if (!/^(basic|digest)$/i.test(scheme))
      return refuse(`asks for a sign-in by ${scheme}, and http_auth answers only Basic and Digest`);
    const space = `${origin} ${realm}`;
    if (isRepeated) this.#refusedIn.add(space);
    if (this.#refusedIn.has(space)) return refuse("refused the user name and password in http_auth", "Check them.");
    return (
      this.#options.credentialsFor?.(origin) ??
      refuse(
        "asks for a user name and password, and the task has no http_auth",
        'Add to the task: http_auth: { username: NAME, password: "${password}" }',
      )
    );
  }
}
