import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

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
