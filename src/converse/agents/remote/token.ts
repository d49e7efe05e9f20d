// The bearer token for an agent's server: a variable's value, or what a command prints whenever one is needed.
import { exec } from 'node:child_process'
import { FaultError } from '../../../core/fault.ts'
import { InputError } from '../../../core/problem.ts'
import type { AgentSetup } from '../kind.ts'

/** ADK's Python server asks for the token in the same variable. */
export const TOKEN_VARIABLE = 'ADK_API_TOKEN'

const COMMAND_SECONDS = 60

const isToken = (text: string): boolean => /^[!-~]+$/.test(text)

export class BearerToken {
  /** The server has acted on a request with it. A card proves nothing, since anyone may be allowed to read that. */
  wasAccepted = false
  #value: string
  #renewal?: Promise<string>
  readonly #issue?: () => Promise<string>

  private constructor(value: string, issue?: () => Promise<string>) {
    this.#value = value
    this.#issue = issue
  }

  static async open(setup: AgentSetup): Promise<BearerToken | undefined> {
    const { tokenCommand } = setup.options
    if (tokenCommand) {
      const issue = (): Promise<string> => printedBy(tokenCommand, setup)
      return new BearerToken(await issue(), issue)
    }
    const value = setup.env[TOKEN_VARIABLE]?.trim()
    if (!value) return undefined
    if (isToken(value)) return new BearerToken(value)
    throw InputError.of(
      `${TOKEN_VARIABLE} holds a space or another character that no token has. Set it to the token alone.`,
    )
  }

  get value(): string {
    return this.#value
  }

  get isRenewable(): boolean {
    return this.#issue !== undefined
  }

  /** All who were refused with one token share one run of the command. */
  async replace(refused: string): Promise<string> {
    if (this.#issue && refused === this.#value) {
      this.#renewal ??= this.#issue()
        .then((value) => (this.#value = value))
        .finally(() => (this.#renewal = undefined))
    }
    return this.#renewal ?? this.#value
  }

  /** What to do if the server refuses it for good. */
  get remedy(): string {
    if (this.isRenewable)
      return 'Check that "token-command" prints a fresh token of the kind that the server takes, for an account that may call it.'
    return this.wasAccepted
      ? `It accepted ${TOKEN_VARIABLE} earlier, so the token seems to have expired. Give a command that prints a fresh one as "token-command".`
      : `Check that ${TOKEN_VARIABLE} holds a token that it accepts, and that has not expired.`
  }
}

/** No message quotes the command or its standard output, since either may hold a secret. */
function printedBy(command: string, { root, launcher, secrets, signal }: AgentSetup): Promise<string> {
  const settings = {
    cwd: root.path,
    env: launcher.env,
    signal,
    timeout: COMMAND_SECONDS * 1000,
    killSignal: 'SIGKILL',
    windowsHide: true,
  } as const
  return new Promise((resolve, reject) => {
    const child = exec(command, settings, (error, stdout, stderr) => {
      const token = stdout.trim()
      secrets.noteVariables({ [TOKEN_VARIABLE]: token })
      if (signal.aborted) return reject(signal.reason)
      if (!error && isToken(token)) return resolve(token)
      const failure = error?.killed
        ? `did not finish within ${COMMAND_SECONDS} s`
        : `failed (${error?.signal ?? `exit code ${error?.code}`})`
      reject(
        new FaultError({
          cause: 'credentials',
          message: `"token-command" ${error ? failure : `printed ${token ? 'more than a token' : 'nothing'}`}.`,
          remedy: 'It must print the token alone, without "Bearer", and must not ask for input.',
          detail: stderr.trim() || undefined,
        }),
      )
    })
    child.stdin?.end()
  })
}
