import { expect, test } from '@jest/globals'
import { behindTls, startProxy } from '../../../support/company-network.ts'
import { freePort, serve } from './servers.ts'
import { open } from './talk.ts'

test("a server is reached through HTTPS_PROXY, on the word of SSL_CERT_FILE's authority", async () => {
  const [proxy, server] = [await startProxy(), await behindTls((await serve(() => ['home'])).url)]
  const env = { HTTPS_PROXY: proxy.url }
  await open(server.url, { env: { ...env, SSL_CERT_FILE: server.certificateFile } })
  expect(proxy.asked).toEqual([`CONNECT ${new URL(server.url).host}`])
  await expect(open(server.url, { env })).rejects.toThrow(/self.signed certificate.*SSL_CERT_FILE/)
})

test('one that is started for the run is called directly', async () => {
  const [proxy, port] = [await startProxy(), await freePort()]
  const start = `node -e "http.createServer((_, reply) => reply.end(JSON.stringify(['home']))).listen(${port})"`
  const agent = await open(`http://127.0.0.1:${port}`, {
    start,
    env: { PATH: process.env.PATH, HTTP_PROXY: proxy.url },
  })
  await agent.close?.()
  expect(proxy.asked).toEqual([])
})
