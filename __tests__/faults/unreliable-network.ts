import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

/** What can happen to a request on its way. */
export const MISHAPS = {
  '429': (response: ServerResponse) =>
    response
      .writeHead(429, { 'retry-after': '0.1' })
      .end('{"error": {"code": 429, "message": "Slow down."}}'),
  '500': (response: ServerResponse) =>
    response.writeHead(500).end('{"error": {"code": 500, "message": "Oops."}}'),
  reset: (response: ServerResponse) => response.socket?.resetAndDestroy(),
  'cut off': (response: ServerResponse) =>
    response
      .writeHead(200, { 'content-type': 'application/json', 'content-length': 500 })
      .write('{"candidates": [', () => response.destroy()),
}

export type Mishap = keyof typeof MISHAPS

/** A proxy on which `mishapFor` decides, from each request's body, whether it gets through. */
export async function startUnreliableNetwork(
  target: string,
  mishapFor: (body: string) => Mishap | undefined,
) {
  const server = createServer((request, response) => {
    void text(request)
      .then(async (body) => {
        const mishap = mishapFor(body)
        if (mishap) return void MISHAPS[mishap](response)
        const answer = await fetch(target + request.url, { method: 'POST', body })
        response.writeHead(answer.status, { 'content-type': 'application/json' }).end(await answer.text())
      })
      .catch(() => response.destroy())
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  }
}
