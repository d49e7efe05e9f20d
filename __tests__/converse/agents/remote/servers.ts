import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { createRequire } from 'node:module'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pythonOf } from '../../../../scripts/environments.ts'

export interface Received extends Pick<IncomingMessage, 'method' | 'headers'> {
  path: string
  body: string
}

/** A loopback server that lists what it was sent. An object that `answer` returns goes out as JSON. */
export async function serve(answer: (request: Received, response: ServerResponse) => object | void) {
  const requests: Received[] = []
  const server = createServer((incoming, response) => {
    void text(incoming).then((body) => {
      const request = { method: incoming.method, headers: incoming.headers, path: incoming.url ?? '', body }
      requests.push(request)
      const json = answer(request, response)
      if (typeof json === 'object' && json !== response)
        response.setHeader('content-type', 'application/json').end(JSON.stringify(json))
    })
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const { port } = server.address() as AddressInfo
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    requests,
    close: () => server.close().closeAllConnections(),
  }
}

export async function freePort(): Promise<number> {
  const { port, close } = await serve(() => {})
  close()
  return port
}

const require = createRequire(import.meta.url)
const DEVTOOLS = join(require.resolve('@google/adk-devtools'), '../../esm/cli_entrypoint.js')

/** Commands that serve the folder `agents`. */
export const START = {
  python: (port: number, flags = '') =>
    `"${pythonOf('a2a')}" -m google.adk.cli api_server --port ${port} --no-reload ${flags} agents`,
  typescript: (port: number, flags = '') =>
    `"${process.execPath}" "${DEVTOOLS}" api_server agents --host 127.0.0.1 --port ${port} ${flags}`,
}
