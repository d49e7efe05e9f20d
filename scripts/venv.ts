// Makes the named virtual environments in .venv/, unless they are up to date.
import { ensureEnvironment, isVenvName, REQUIREMENTS } from './environments.ts'

async function ensure(name: string): Promise<void> {
  if (!isVenvName(name))
    throw new Error(`Expected one of ${Object.keys(REQUIREMENTS).join(', ')}; found ${name}.`)
  await ensureEnvironment(name)
}

await Promise.all(
  process.argv.slice(2).map((name) =>
    ensure(name).catch(({ message }: Error) => {
      console.error(message)
      process.exitCode = 1
    }),
  ),
)
